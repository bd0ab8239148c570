"""Spanish phrasing."""

from sublang.text.languages.european_facts import Facts
from sublang.text.languages.romance_phrasing import romance_grammar, romance_phrasing

PHRASING = romance_phrasing(
    romance_grammar("de", "del", "a al en por con sin para"),
    article="^(?:el|l[ao]s?)$",
    participle="(?:[aií]d|iert|uest|rit)[oa]s?$",
    numbered="tipo clase fase estadio grado grupo nivel categoría factor",
    pointers="figura fig tabla cuadro gráfico capítulo sección apartado página anexo artículo ecuación tomo parte",
    facts=Facts("(?:[oa]s?|es)$", abstract_ending="(?:idad|eza|ancia|encia)$"),
    technical_ending="(?:ic[oa]|al|ar|ari[oa]|iv[oa]|ori[oa]|os[oa]|geno|itis|osis|emia|patía|scopia|metría|asa)$",
    conjunction=" y ",
)
