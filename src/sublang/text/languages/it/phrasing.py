"""Italian phrasing."""

from sublang.text.languages.european_facts import Facts
from sublang.text.languages.romance_phrasing import romance_grammar, romance_phrasing

PHRASING = romance_phrasing(
    romance_grammar("di d' a ad da", "del dello della dell' dei degli delle", "in per con senza su al alla all'"),
    article="^(?:il|l'|l[aeo]|i|gli)$",
    participle="(?:[aiu]t|ott|ost|ss|[ae]nt)[oaie]$",
    numbered="tipo classe fase stadio grado gruppo livello categoria fattore",
    pointers="figura fig tabella tab grafico capitolo sezione paragrafo pagina allegato articolo comma equazione parte",
    facts=Facts("[oaie]$", abstract_ending="(?:ità|ezza|anza|enza)$"),
    technical_ending="(?:ic[oa]|ale|are|ari[oa]|iv[oa]|ori[oa]|os[oa]|geno|ite|osi|emia|patia|scopia|metria|asi)$",
    conjunction=" e ",
)
