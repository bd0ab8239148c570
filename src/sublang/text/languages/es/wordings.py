"""Spanish wordings."""

from sublang.text.languages.european_wordings import ENDS, Sayings
from sublang.text.languages.romance_wordings import romance_wordings
from sublang.text.languages.wordings import LinkWords

_SAYINGS = Sayings(
    a="un una unos unas",
    the="el la los las",
    every="todo toda cualquier aquel aquella aquellos aquellas",
    be="es son",
    of="de del",
    conjunctions="y e o u",
    pointers="este esta estos estas esto ese esa eso ello dicho dicha pero además",
    marked="caracterizado caracterizada caracterizados formado formada formados compuesto compuesta compuestos "
    "constituido constituida destinado destinada utilizado utilizada utilizados usado usada diseñado diseñada "
    "situado situada causado causada producido producida obtenido obtenida capaz consistente",
    classes="tipo forma clase conjunto familia grupo método técnica procedimiento proceso dispositivo aparato "
    "instrumento máquina sistema enfermedad trastorno sustancia material mezcla órgano tejido unidad molécula "
    "proteína documento contrato movimiento algoritmo disciplina rama teoría magnitud medida",
    quantities="relación cociente diferencia suma producto cantidad número distancia ángulo tiempo grado proporción "
    "acto acción arte ciencia estudio capacidad conjunto parte masa fuerza probabilidad transformación proceso paso",
    praise="importante importantes esencial esenciales crucial clave fundamental fundamentales primordial "
    "indispensable imprescindible principal principales prometedor prometedora eficaz interesante buen bueno buena "
    "mejor excelente ideal gran grave verdadero verdadera muy más menos primer primera único única mismo misma "
    "otro otra difícil necesario necesaria relevante central útil",
    roles="problema problemas reto retos desafío cuestión tema asunto preocupación causa consecuencia resultado "
    "factor factores etapa ejemplo alternativa solución prioridad objetivo razón amenaza obstáculo ventaja aspecto "
    "elemento punto caso opción base clave necesidad realidad requisito oportunidad cosa",
    comments="papel importancia interés atención todavía aún recientemente pese merece debe deben debería nuestro "
    "nuestra nos no",
    light_heads="puesta toma punto cuenta falta ausencia pérdida mitad parte número tipo nivel marco",
    denials="artificial artificiales virtual virtuales ficticio ficticia falso falsa",
    which="que | cuyo | cuya | donde | ADP (el|la|los|las) (que|cual|cuales)",
    mention="término de? | palabra | expresión | (noción|concepto) de",
    defined_as="(se ADV? (define|definen|entiende|entienden) | (es|son) (definido|definida|definidos|definidas) | "
    "puede definirse | se puede definir) ADV? como",
    refers="designa | designan | denota | se refiere a | hace referencia a",
    describes="significa | abarca | describe | alude a | se refiere al | se aplica a",
    such_as="tales como | como `,`? por ejemplo `,`?",
    and_other="otros | otras | demás",
    announced=(
        ("(se entiende | se entenderá | entendemos) por", "DET | a | al | `:` | todo | toda | aquel | aquella"),
        ("se (llama|denomina|conoce como) | llamamos | denominamos", "a | al"),
        ("por", "se entiende | entendemos"),
        ("se define | definimos", "como"),
    ),
    named=(
        (
            "se (le|les)? (llama|llaman|denomina|denominan) | se (le|les)? (conoce|conocen) como | recibe el nombre de",
            ENDS,
        ),
    ),
)
_LINKS = LinkWords(
    passive_auxiliaries="es|son|ser|sido|era|eran|fue|fueron|será|serán|sea|sean|está|están|se",
    past=".+(?:ad|id|íd|ech|est|crit|iert|uelt)[oa]s?",
    progressive=".+[ae]ndo",
    agent="por",
    relatives="que",
    possessives="sus?|nuestr[oa]s?",
    pointers="est[ea]|est[oa]s|es[ea]|dich[oa]s?",
    asides="no",
    empty_words="ser|estar|haber|tener|hacer|poder|deber|existir|hay|tienen?|pueden?|deben?|existen?|(?:otr|mism|"
    "tod|much|ciert|vari|divers|distint|dich)[oa]s?|tal(?:es)?|diferentes?|siguientes?",
    agreement="[oae]s?",
    naming_words="(?:llamad|denominad|conocid)[oa]s?",
    turning="de la|de los|de las|del|de",
    endings="icidad|ico|ica|ario|aria|al|ar|ía|ia|o|a|e",
)
_ALSO_CALLED = (
    "(?:también|a veces|comúnmente|más|mejor) (?:(?:llamad|denominad)[oa]s?|conocid[oa]s? como)|"
    "(?:llamad|denominad)[oa]s? también|conocid[oa]s? también como"
)

WORDINGS = romance_wordings(_SAYINGS, _LINKS, also_called=_ALSO_CALLED)
