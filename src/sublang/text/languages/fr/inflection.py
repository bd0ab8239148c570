"""French inflection."""

from sublang.text.languages.endings import Rules
from sublang.text.languages.morphology import Morphology
from sublang.text.languages.romance_forms import Romance, with_bare_initial

_MORPHOLOGY = Morphology(
    "fr",
    plurals=Rules("(?<!s)s> aux>al (?<=[aeoœ]u)x> aux>ail ^yeux>œil ^cieux>ciel"),
    sure_plurals=Rules("(?<=eau)x> (?<=...)aux>al (?<=..[^suoai])s>"),
    agreements=Rules(
        "(?<=[eo]n)ne> (?<=el)le> (?<=eil)le> ive>if euse>eux euse>eur trice>teur ère>er ète>et elle>eau "
        "(?<=[^q]u)e> (?<=[éi])e> (?<=al|nt|in|is|ur|nd|rt|ct|it|an|ut|rd)e> (?<=et)te> (?<=[aos]s)se> gue>g ique>ic"
    ),
    infinitive="(?:er|ir|re)$",
    unchanging=r"^(?:cours|fonds|temps|corps|poids|sens|fois|mois|pays|prix|taux|frais|fils|vers|mars|gens|biais"
    r"|(?:con|dis|par|re|se)cours|relais|repas|ours|mœurs|moeurs|vacances|ciseaux|lunettes)$",
    participle="(?:[éiust])$",
    two_spellings=("œ", "oe"),
)

INFLECTION = Romance(_MORPHOLOGY, {"des": "du", "aux": "au"}).inflection(
    lambda words: with_bare_initial(words.str.replace_many({"œ": "oe", "æ": "ae", "î": "i"})).replace("à", "a")
)
