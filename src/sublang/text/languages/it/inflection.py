"""Italian inflection."""

from sublang.text.languages.endings import Rules
from sublang.text.languages.morphology import Morphology
from sublang.text.languages.romance_forms import Romance

_MORPHOLOGY = Morphology(
    "it",
    plurals=Rules(
        "(?<=[cg])hi>o (?<=[cg])he>a (?<![cg]h)i>o i>e (?<![cg]h)e>a (?<=[^i])i>io ii>io (?<=m|t)i>a (?<=[cg])hi>a "
        "(?<=[cg])e>ia uomini>uomo ^uova>uovo"
    ),
    sure_plurals=Rules(
        "(?<=[cg])hi>o (?<=[cg])he>a (?<=ion|.al|bil|ant|ent|tor|lar)i>e (?<=ar|or)i>io (?<=..[^s])i>o "
        "(?<=iv|at|os|ur|nz)e>a (?<=..i)e>a"
    ),
    agreements=Rules("a>o trice>tore"),
    infinitive="(?:[aei]re|rre)$",
    unchanging="(?:[^ao]lisi|alisi|olisi|tesi|crisi|gnosi|genesi)$|^(?:serie|specie)$",
    participle="[aiu]to$",
)
_LINKS = ("de", "a", "da", "ne", "su")
_ARTICLES = ("llo", "lla", "ll'", "i", "gli", "lle")
# Writers put a grave or an acute accent on the same last vowel.
_ACCENTS = {"é": "è", "í": "ì", "ú": "ù"}

INFLECTION = Romance(_MORPHOLOGY, {link + article: link + "l" for link in _LINKS for article in _ARTICLES}).inflection(
    lambda words: words.str.replace_many(_ACCENTS)
)
