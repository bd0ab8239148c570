"""French phrasing."""

from sublang.text.languages.european_facts import Facts
from sublang.text.languages.romance_phrasing import romance_grammar, romance_phrasing

PHRASING = romance_phrasing(
    romance_grammar("de d' à", "du des", "en par sur sans pour au aux"),
    article="^(?:l'|l[ae]|les)$",
    participle="(?:ée?s?|[iu]e?s?|ante?s?|[^e][it]te?s?)$",
    numbered="type classe phase stade grade groupe niveau catégorie facteur",
    pointers="figure fig tableau chapitre section paragraphe page annexe article alinéa équation tome partie",
    facts=Facts("(?:le|ne)?e?s?$", abstract_ending="(?:ité|esse|ance|ence)$"),
    technical_ending="(?:ique|aire|al|el|if|oire|ien|eux|gène|ite|ose|émie|pathie|scopie|métrie|ase)$",
    conjunction=" et ",
)
