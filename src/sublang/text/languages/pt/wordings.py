"""Portuguese wordings."""

from sublang.text.languages.european_wordings import ENDS, Sayings
from sublang.text.languages.romance_wordings import romance_wordings
from sublang.text.languages.wordings import LinkWords

_SAYINGS = Sayings(
    a="um uma uns umas",
    the="o a os as",
    every="todo toda qualquer aquele aquela aqueles aquelas",
    be="é são",
    of="de do da dos das",
    conjunctions="e ou",
    pointers="este esta estes estas isto esse essa esses essas isso ele ela mas porém",
    marked="caracterizado caracterizada caracterizados formado formada formados formadas composto composta "
    "compostos constituído constituída constituídos destinado destinada utilizado utilizada utilizados usado usada "
    "usados projetado situado situada causado causada produzido produzida obtido obtida capaz",
    classes="tipo forma classe conjunto família grupo método técnica procedimento processo dispositivo aparelho "
    "equipamento instrumento máquina sistema doença distúrbio substância material mistura órgão tecido unidade "
    "molécula proteína documento contrato movimento algoritmo disciplina ramo teoria grandeza medida",
    quantities="relação razão quociente diferença soma produto quantidade número distância ângulo tempo grau "
    "proporção ato ação arte ciência estudo capacidade conjunto parte massa força probabilidade transformação "
    "processo medida passagem",
    praise="importante importantes essencial essenciais crucial chave fundamental fundamentais primordial "
    "indispensável principal principais promissor promissora eficaz eficiente interessante bom boa melhor "
    "excelente ideal grande grave verdadeiro verdadeira muito mais menos primeiro primeira único única mesmo mesma "
    "outro outra difícil necessário necessária relevante central útil maior",
    roles="problema problemas desafio desafios questão tema assunto preocupação causa consequência resultado fator "
    "fatores etapa exemplo alternativa solução prioridade objetivo motivo ameaça obstáculo vantagem aspecto "
    "elemento ponto caso opção base necessidade realidade requisito oportunidade coisa",
    comments="papel importância interesse atenção ainda recentemente apesar merece deve devem deveria nosso nossa "
    "não vem",
    light_heads="tomada ponto conta falta ausência perda metade parte número tipo nível",
    denials="artificial artificiais virtual virtuais fictício fictícia falso falsa",
    which="que | cujo | cuja | onde | ADP (o|a|os|as)? (que|qual|quais)",
    mention="termo | palavra | expressão | (noção|conceito) de",
    defined_as="((é|são|pode ser|podem ser) ADV? (definido|definida|definidos|definidas|entendido|entendida) | "
    "define `-se` | se define) ADV? como",
    refers="designa | designam | denota",
    describes="significa | abrange | descreve | refere `-se` | se refere",
    such_as="tais como | como `,`? por exemplo `,`?",
    and_other="outros | outras | demais",
    announced=(
        ("(entende `-se` | entendemos) por", "DET | `:` | todo | toda | aquele | aquela"),
        ("(chama|denomina) `-se` de? | chamamos de?", "o | a | os | as | ao | à | um | uma | todo | toda"),
        ("por", "entende `-se` | se entende | entendemos"),
        ("define `-se` | definimos", "como"),
        ("^", "(refere `-se` | se refere) (a|ao|à|aos|às)"),
    ),
    named=(
        ("(é|são) (chamado|chamada|chamados|chamadas|denominado|denominada|denominados|denominadas) de?", ENDS),
        ("(é|são) (conhecido|conhecida|conhecidos|conhecidas) como | (dá `-se` | recebe) o nome de", ENDS),
    ),
)
_LINKS = LinkWords(
    passive_auxiliaries="é|são|ser|sido|era|eram|foi|foram|será|serão|seja|sejam|está|estão|se",
    past=".+(?:ad|id|íd|eit|ost|crit|ert)[oa]s?",
    progressive=".+[aei]ndo",
    agent="por|pel[oa]s?",
    relatives="que",
    possessives="seus?|suas?|noss[oa]s?",
    pointers="es[ts][ea]s?",
    asides="não|-se",
    empty_words="ser|estar|haver|ter|fazer|poder|dever|existir|há|t[eê]m|podem?|devem?|existem?|(?:outr|mesm|tod|"
    "muit|cert|vári|divers)[oa]s?|tal|tais|diferentes?|seguintes?",
    agreement="[oae]s?",
    naming_words="(?:chamad|denominad|conhecid|designad)[oa]s?",
    turning="d[oa]s?|de",
    endings="icidade|ico|ica|ário|ária|al|ar|ia|o|a|e",
)
_ALSO_CALLED = (
    "(?:também|comumente|mais) (?:(?:chamad|denominad|designad)[oa]s?(?: de| por)?|conhecid[oa]s? (?:como|por))|"
    "(?:chamad|denominad)[oa]s? também(?: de)?|conhecid[oa]s? também como"
)

WORDINGS = romance_wordings(_SAYINGS, _LINKS, also_called=_ALSO_CALLED)
