"""A person's name as surname and given names, and whether two names can be one person's."""

import re
from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from sublang.bibliometrics.folding import words_of

Given = tuple[str, ...]

_SUFFIX = re.compile(r",? (?:Jr|JR|Sr|2nd|3rd)\.?(?=,|$)|(?:,|(?<=\.)) (?:II|III|IV)(?=,|$)(?<!^)")
_INITIALS_LAST = re.compile(r"(.+?) ((?:[^\W\d_a-z]\.[ -]*)+|[A-Z]{1,3})$")
_PARTICLE = re.compile(r"(?i)(van|von|der|den|de|del|della|da|dos|di|du|la|le|ten|ter|el|al|bin)$")
# So many share each of these that even a whole name says little.
_VERY_COMMON = re.compile(
    "wang|li|zhang|liu|chen|yang|huang|zhao|wu|zhou|xu|sun|ma|zhu|hu|guo|he|gao|lin|luo|zheng|liang|xie|song|tang"
    "|han|feng|deng|cao|peng|zeng|xiao|tian|dong|yuan|pan|yu|jiang|cai|du|ye|cheng|su|wei|lu|lv|ding|ren|shen|yao"
    "|cui|zhong|tan|fan|jin|shi|liao|jia|xia|fu|fang|bai|zou|meng|xiong|qin|qiu|yin|xue|yan|duan|lei|hou|long|tao"
    "|gu|mao|hao|gong|shao|wan|qian|dai|mo|kong|xiang|chang|kang|yi|qi|ji|wen|niu|hong|zhan|guan|chan|wong|ng|ho"
    "|leung|cheung|lau|lam|tsai|hsu|hsieh|kuo|chiu|chou|chu|lai|lo|kim|lee|park|choi|jung|jeong|cho|yoon|jang|lim"
    "|oh|seo|shin|kwon|hwang|ahn|an|yoo|jeon|ko|moon|chung|nguyen|tran|le|pham|hoang|vu|kumar|singh|sharma|gupta"
    "|patel|das|khan|ali|ahmed|ahmad|hussain|islam|rahman|hossain|shah"
)
_COMMON = re.compile(
    "smith|johnson|williams|brown|jones|miller|davis|wilson|anderson|taylor|thomas|moore|martin|jackson|thompson"
    "|white|harris|clark|lewis|robinson|walker|young|allen|king|wright|scott|hill|green|adams|nelson|baker|hall"
    "|campbell|mitchell|roberts|evans|davies|turner|edwards|murphy|kelly|cohen|garcia|rodriguez|martinez|hernandez"
    "|lopez|gonzalez|perez|sanchez|fernandez|gomez|diaz|ramirez|torres|silva|dasilva|santos|oliveira|souza|pereira"
    "|ferreira|costa|rodrigues|muller|schmidt|schneider|fischer|weber|meyer|wagner|becker|hoffmann|schulz|rossi"
    "|russo|bernard|dubois|jansen|devries|dejong|hansen|jensen|nielsen|andersen|andersson|johansson|karlsson|nilsson"
    "|ivanov|ivanova|nowak|yilmaz|kaya|demir|sato|suzuki|takahashi|tanaka|watanabe|ito|yamamoto|nakamura|kobayashi"
    "|kato|yoshida|yamada|sasaki|mohamed|hassan|ibrahim|abdullah|jain|mishra|reddy|rao|verma|yadav"
)


class PersonName(NamedTuple):
    surname: str
    given: Given

    @property
    def block(self) -> tuple[str, str]:
        return self.surname, self.given[0][0] if self.given else ""

    @property
    def is_very_common(self) -> bool:
        """A name in Chinese or Korean script is not cut in two, and is as common as its romanisation."""
        return bool(_VERY_COMMON.fullmatch(self.surname)) or (not self.given and len(self.surname) < 4)

    @property
    def is_common(self) -> bool:
        return self.is_very_common or (len(self.given) < 2 and bool(_COMMON.fullmatch(self.surname)))


def parsed(name: str, surnames: Collection[str] = ()) -> PersonName:
    """`surnames` are those known to have several words, which `Ana Ruiz Soto` does not show."""
    bare = _SUFFIX.sub("", name)
    name = bare if "," in bare or "." in bare or "," not in name else name
    if "," in name:
        return _from_parts(*name.split(",", 1))
    if initials_last := _INITIALS_LAST.match(name):
        return _from_parts(*initials_last.groups())
    words = name.split()
    starts = (
        start
        for start in range(1, len(words) - 1)
        if (_PARTICLE.match(words[start]) and words[start].islower()) or _surname(" ".join(words[start:])) in surnames
    )
    start = next(starts, len(words) - 1)
    return _from_parts(" ".join(words[start:]), " ".join(words[:start]))


@lru_cache(maxsize=1 << 16)
def agree(one: Given, other: Given, is_very_common: bool = False) -> bool:
    """Initials stand for names and middle names may be left out, but Xiao is not Xiao Wei."""
    if spelt_out(one) and spelt_out(one) == spelt_out(other) and is_very_common:
        return True
    if is_very_common and spelt_out(one) and spelt_out(other):
        return False
    pairs = zip(one, other, strict=False)
    return "".join(one) == "".join(other) or all(a == b or a == b[0] or b == a[0] for a, b in pairs)


def spelt_out(given: Given) -> str:
    return "".join(word for word in given if len(word) > 1)


def _surname(text: str) -> str:
    # Müller is also Mueller, but Xue is not Xu.
    return re.sub(r"(?<=[aou])e(?=[^aeiou].)", "", "".join(words_of(text)))


@lru_cache(maxsize=1 << 16)
def _from_parts(surname: str, given: str) -> PersonName:
    most_initials = 3 if surname.isupper() else 4
    words = re.split(r"[\s.-]+", given)
    spaced = (" ".join(word) if word.isupper() and len(word) <= most_initials else word for word in words)
    return PersonName(_surname(surname), words_of(" ".join(spaced)))
