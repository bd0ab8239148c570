"""Portuguese phrasing."""

from sublang.text.languages.european_facts import Facts
from sublang.text.languages.romance_phrasing import romance_grammar, romance_phrasing

PHRASING = romance_phrasing(
    romance_grammar("de", "do da dos das", "a à ao em por com sem para"),
    article="^[oa]s?$",
    participle="(?:[aií]d|ert|ost|rit)[oa]s?$",
    numbered="tipo classe fase estágio grau grupo nível categoria fator",
    pointers="figura fig tabela quadro gráfico capítulo seção secção página anexo artigo equação tomo parte",
    facts=Facts("(?:[oa]s?|es|s)$", abstract_ending="(?:idade|eza|ância|ência)$"),
    technical_ending="(?:ic[oa]|al|ar|ári[oa]|iv[oa]|óri[oa]|os[oa]|geno|ite|ose|emia|patia|scopia|metria|ase)$",
    conjunction=" e ",
)
