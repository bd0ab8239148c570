"""English phrasing."""

from dataclasses import replace

from sublang.text.languages.en import facts, packaged
from sublang.text.languages.en.mending import mending
from sublang.text.languages.grammar import HEAD_LAST, grammar
from sublang.text.languages.phrasing import NEVER, Dictionaries, Phrasing

# The filter of Van Eck et al. (2010).
_NOUN_PHRASES = """
    start: NOUN>head ADJECTIVE>start
    head PLAIN: NOUN>head ADJECTIVE>start
"""
# Some need their capital: a "Fermi sea" and a "Hall plateau" are no places.
_KINDS_OF_PLACE = (
    "Sea|Ocean|Gulf|Bay|Lake|Islands?|Plateau|Desert|Valley|"
    "(?i:strait|river(?: delta| basin)?|estuary|peninsula|mountains|province|county|prefecture|national park)"
)

PHRASING = Phrasing(
    grammar(HEAD_LAST, "of", "to by for in on at with without per as against from under"),
    replace(grammar(_NOUN_PHRASES), is_plain=True),
    not_words=packaged.word_list("function-words") - {"inside", "outside"} | {"A", "I"},
    participle=NEVER,  # Mending finds them by their neighbours.
    mending=mending,
    # Latin and Greek endings that coin technical words, for words that no dictionary has.
    technical_ending=r"(?:itis|osis|emia|oma|pathy|ectomy|plasty|scopy|graphy|metry|ase|cyte|genic|ic|al|ar|ous|ary)$",
    adjective_ending="[a-z]{3}(?:ic|ive|ous|al|ar|ed|ant|ent)$",
    foreign_letter=r"[^\x00-\x7f\p{Greek}\p{P}]",
    are_compound_modifiers=facts.are_compound_modifiers,
    facts=facts.facts,
    dictionaries=Dictionaries(packaged.scholarly_usage, packaged.wordnet_phrases, facts.word_senses),
    conjunction=" and ",
    joining_words=frozenset({"of", "and", "the"}),
    places=facts.places,
    place_name=rf"^(?:[A-Z][^ A-Z]+ )+(?:{_KINDS_OF_PLACE})(?i: region| area)?$|^(?:Lake|Mount|Gulf of) [A-Z]",
)
