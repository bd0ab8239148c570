"""Chinese wordings, in simplified and traditional characters. `wordings` has the notation."""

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

_TOPIC = f"(^ | `.` | `;`) {QUOTE} $"
_CLAUSE = f"(^ | PUNCT) {QUOTE} $"
_THEN = f"^ {QUOTE} {ASIDE}? (`,`? (又称|也称|亦称|俗称|简称|又稱|也稱|又叫) UNBROKEN{{1,5}} `,`)?"
_ENDS = "($ | `.` | `,` | `;`)"
_A_KIND = "是 (一种|一類|一类|一種|一门|一門)"
_PRAISE = any_of("""重要 主要 关键 關鍵 有效 常见 常見 常用 理想 良好 优良 很 最 较 非常 极 十分
    广泛 廣泛 必然 必要 可行 安全 热点 问题 問題 趋势 前景 前途 潜力 严重 简单 简便 普遍 优秀
    实用 高效 有力 途径 手段""")
_POINTING = any_of("这 這 该 該 此 其 它 但 因此")

# fmt: off
_FRAMES = (
    Frame(9, _CLAUSE, f"{_THEN} `,`? (是指|指的是|系指|係指|就是指|(被|可|可以)? (定义为|定義為)) ANY{{4}}",
          suits_any_word=True),
    Frame(9, f"(所谓|所謂) 的? {QUOTE} $", f"{_THEN} `,`? (是|就是|是指|即|指) ANY{{4}}", suits_any_word=True),
    Frame(8, _TOPIC, f"{_THEN} 指 ANY{{4}}"),
    Frame(6, _TOPIC, f"{_THEN} {_A_KIND} UNBROKEN{{2,}} NOUN {ASIDE}? {_ENDS}",
          unless_after=f"{_THEN} {_A_KIND} UNBROKEN* {_PRAISE}"),
    Frame(6, _TOPIC, f"{_THEN} 是 UNBROKEN{{3,}} 的 (一种|一類|一类|一種|一门|一門) UNBROKEN* NOUN {_ENDS}",
          unless_after=f"{_THEN} UNBROKEN* {_PRAISE}"),
    Frame(5, _TOPIC, f"{_THEN} 是 (研究|利用|通过|通過|由|将|將) UNBROKEN{{3,}} 的 ANY{{0,3}} "
          f"(学科|學科|科学|科學|技术|技術|方法|过程|過程|系统|系統|装置|裝置|疾病|材料) {_ENDS}",
          unless_after=f"{_THEN} UNBROKEN* {_PRAISE}"),
    Frame(4, f"UNBROKEN{{3,}} 的 NOUN+ (被|就)? (称为|稱為|叫做|称之为|稱之為) {QUOTE} $", f"{_THEN} {_ENDS}",
          unless_before=f"{_POINTING} UNBROKEN* $", suits_any_word=True),
)
_CUES = Cues(
    frames=_FRAMES,
    openers='" , . ; : 所谓 所謂 谓 的 称为 稱為 为 為 叫做 称之为',
    followers='" ( , . ; 是 是指 指 系指 系 係 就 就是 即 被 可 可以 定义 定義 是一种 又 又称 又稱 也称 亦称 俗称 简称',
    namers="", glosses="", far_namers="",
    leaning=f"^ {_POINTING}",
    kinds=(KindOf("(^ | PUNCT | VERB | ADP | CCONJ | 了) $", "^ 等 $", "^ ($ | PUNCT | 的 | 中 | ADV | ADP)",
                  broader_first=False),),
    kind_words="等",
    list_gap="^ (`,` | 和 | 及) $",
    list_end="和 | 及",
    roles="问题 方面 因素 特点 优点 缺点 领域 内容 措施 条件 情况 "
    "角度 环节 作用 功能 优势 原因 特征 工作 手段 途径 指标 参数",
    links="",
    denials="非 反 无 無 不 伪 偽 假 准 抗",
    compounding=Compounding(shortest_head=2, keeps_latin_whole=True),
    capitals_mark_names=False,
    marks=UNSPACED_MARKS,
)
# fmt: on
_LINKS = LinkWords(
    conjunctions="和|与|與|及|以及|或|或者",
    ties="的",
    order=Order.VERBS_IN_SERIES,
    passive_auxiliaries="被",
    verb_parts="了|着|著|过|過",
    genitive="的|之",
    plural="",
    pointers="该|該|这|這|此",
    empty_words="具有|进行|進行|作为|作為|成为|成為|包括|基于|基於|有关|不同|各种|其他|一定|相关|相应|可以|能够",
    renamings=(
        (
            '(?:[（(][^）)]*[）)])?[，,（(]?(?:又|也|亦|俗)被?(?:[称稱][为為作]?|叫做?|名)[“「"]?',
            '[”」"]?(?:$|[，,。.；;、（()）是])',
        ),
    ),
    naming_words="[又也亦俗]?[称稱叫名][为為作做]?",
)

WORDINGS = Wordings(_CUES, _LINKS)
