"""Japanese wordings. `wordings` has the notation."""

from sublang.text.languages.wordings import (
    ASIDE,
    QUOTE,
    UNSPACED_MARKS,
    Compounding,
    Cues,
    Frame,
    KindOf,
    LinkWords,
    Order,
    Wordings,
    any_of,
)

_TOPIC = f"(^ | ^ ANY{{1,8}} (において|では|における|でいう) `,`?) {QUOTE} $"
_THEN = f"^ {QUOTE} {ASIDE}* {QUOTE}"
_END = f"{ASIDE}? `.`? $"
_MEANS = "(をいう|を言う|をいい|を指す|をさす|を指し|を意味する|のことである|のこと|の総称|の一種|の呼称)"
_CALLED = "(という|と言う|と呼ぶ|とよぶ|と称する|と呼ばれる|と定義する)"
_REMARK = any_of("下記 以下 重要 課題 問題 必要 不可欠 有名 大切 異なる 異なり 別 違い 関係 無関係 対照 言え いえ 限ら")
_POINTING = any_of("これ この それ その これら しかし また なお")

# fmt: off
_FRAMES = (
    Frame(9, _TOPIC, f"{_THEN} (とは|は) ANY{{3,}} {_MEANS} (である | `,` | {_END})", suits_any_word=True,
          unless_after=f"{_THEN} (とは|は) `,`? {_POINTING}"),
    Frame(9, _TOPIC, f"{_THEN} (とは|は|を) ANY{{3,}} と定義", suits_any_word=True),
    Frame(8, _TOPIC, f"{_THEN} とは ANY{{3,}} NOUN (である|だ|です)? {_END}", unless_after=_REMARK),
    # An encyclopedia gives the reading of the word that it defines.
    Frame(7, f"^ {QUOTE} $", f"^ {QUOTE} {ASIDE} は ANY{{3,}} NOUN である? {_END}", unless_after=_REMARK),
    Frame(5, f"ANY{{3,}} (VERB|AUX) (NOUN+ | こと | もの) (のこと)? を `,`? {QUOTE} $", f"{_THEN} {_CALLED} {_END}",
          unless_before=f"^ {_POINTING}", suits_any_word=True),
)
_CUES = Cues(
    frames=_FRAMES,
    openers='" , を は て おける いう',
    followers='" ( と とは は を という',
    namers="", glosses="", far_namers="",
    leaning=f"^ {_POINTING}",
    kinds=(KindOf("(^ | PUNCT | は | や | と | に | が | を) $", "^ (などの|等の|といった) $",
                  "^ ($ | PUNCT | が | を | は | に | も | で)", broader_first=False),),
    kind_words="など 等 いっ といった",
    list_gap="^ (`,` | や | と) $",
    list_end="や",
    roles="問題 課題 例 要因 理由 影響 点 場合 形 名 説 面 際 関係 記録 記述 目的 特徴 意味 役割 功績 事情",
    links="",
    denials="非 反 不 無 未 擬似 疑似 偽 都 府 県 郡 市 区 国 山",  # and what ends the address before a name
    compounding=Compounding(shortest_head=2, keeps_latin_whole=True),
    capitals_mark_names=False,
    marks=UNSPACED_MARKS,
)
# fmt: on
_LINKS = LinkWords(
    conjunctions="および|及び|または|又は|ならびに|並びに|あるいは",
    joiners="や",
    ties="な",
    order=Order.PARTICLES,
    passive_auxiliaries="れ|れる|られ|られる",
    subject_marks="が",
    object_marks="を",
    verb_parts="する|し|さ|せ|す",
    genitive="の",
    plural="",
    pointers="この|その",
    empty_words="する|為る|ある|有る|あり|あっ|いる|居る|なる|成る|なり|なっ|いう|言う|よう|こと|もの|ため|様々|さまざま",
    renamings=(
        ("(?:[（(][^）)]*[）)])?[は（(]、?[「『]?", "[」』]?(?:[（(][^）)]*[）)])?とも(?:呼ば|呼ぶ|よば|いう|言う|称)"),
        ("[は、（(]、?(?:別名|別称|通称)[はを：:、]?[「『]?", "[」』]?(?:[）)、。]|と|で)"),
    ),
    naming_words="も|とも|別名|別称|通称",
)

WORDINGS = Wordings(_CUES, _LINKS)
