"""Italian wordings."""

from sublang.text.languages.european_wordings import ENDS, Sayings
from sublang.text.languages.romance_wordings import romance_wordings
from sublang.text.languages.wordings import LinkWords

_SAYINGS = Sayings(
    a="un uno una un'",
    the="il lo la i gli le l'",
    every="ogni qualsiasi qualunque quel quella quell'",
    be="è sono",
    of="di d' del dello della dell' dei degli delle",
    conjunctions="e ed o",
    pointers="questo questa questi queste quest' ciò esso essa tale tali ma però quindi",
    marked="caratterizzato caratterizzata caratterizzati formato formata formati composto composta composti "
    "costituito costituita costituiti destinato destinata utilizzato utilizzata usato usata progettato situato "
    "situata causato causata prodotta ottenuto ottenuta capace",
    classes="tipo forma classe insieme famiglia gruppo metodo tecnica procedimento processo dispositivo apparecchio "
    "macchina sistema malattia disturbo sostanza materiale miscela organo tessuto unità molecola proteina "
    "documento contratto movimento algoritmo disciplina branca teoria grandezza misura",
    quantities="rapporto quoziente differenza somma prodotto quantità numero distanza angolo tempo grado "
    "proporzione atto azione arte scienza studio capacità insieme parte massa forza probabilità trasformazione "
    "processo passaggio",
    praise="importante importanti essenziale essenziali cruciale chiave fondamentale fondamentali indispensabile "
    "principale principali promettente efficace interessante buon buona migliore ottimo ottima ideale grande grave "
    "vero vera molto più meno primo prima unico unica stesso stessa altro altra difficile necessario necessaria "
    "rilevante centrale utile",
    roles="problema problemi sfida sfide questione tema argomento preoccupazione causa conseguenza risultato "
    "fattore fattori tappa esempio alternativa soluzione priorità obiettivo motivo ragione minaccia ostacolo "
    "vantaggio aspetto elemento punto caso scelta base necessità realtà requisito opportunità occasione cosa",
    comments="ruolo importanza interesse attenzione ancora sempre recentemente nonostante merita deve devono "
    "dovrebbe nostro nostra noi ci non",
    light_heads="messa presa punto conto mancanza assenza perdita metà parte numero tipo livello",
    denials="artificiale artificiali virtuale virtuali fittizio fittizia falso falsa",
    which="che | dove | (ADP|il|la) cui | ADP (il|la|i|le)? (quale|quali)",
    mention="termine | parola | espressione | (nozione|concetto) di",
    defined_as="((è|sono|viene|vengono|può essere) ADV? (definito|definita|definiti|definite) | si (definisce|"
    "definiscono)) ADV? come",
    refers="designa | designano | denota",
    describes="significa | indica | descrive | si riferisce",
    such_as="quali | come (ad|per) esempio",
    and_other="altri | altre",
    announced=(
        ("si (intende|intendono) per", "DET | `:` | ogni"),
        (
            "si (definisce|dice|chiama) | chiamiamo | definiamo",
            "un | uno | una | un' | il | lo | la | l' | ogni | come",
        ),
        ("per | con", "si (intende|intendono|indica) | s' intende | intendiamo"),
        ("^", "si riferisce ADP"),
    ),
    named=(
        ("(è|sono|viene|vengono) (detto|detta|detti|dette|chiamato|chiamata|chiamati|denominato|denominata)", ENDS),
        ("si (chiama|chiamano) | prende il nome di", ENDS),
    ),
)
_LINKS = LinkWords(
    passive_auxiliaries="è|sono|essere|stat[oaie]|era|erano|fu|sarà|saranno|sia|siano|viene|vengono|si",
    past=".+(?:at|it|ut|ott|ost|olt|ert|ess|ritt)[oaie]",
    progressive=".+[ae]ndo",
    agent="da|dal(?:l[oae'’])?|dai|dagli",
    relatives="che",
    possessives="su[oae]|suoi|loro|nostr[oaie]",
    pointers="quest[oaie'’]|tal[ei]",
    asides="non",
    empty_words="essere|stare|avere|fare|potere|dovere|esistere|riguardare|ha|hanno|può|possono|deve|devono|(?:altr|"
    "stess|tutt|molt|cert|divers|su|nostr|propri)[oaie]|vari|varie|tal[ei]|seguent[ei]",
    agreement="h?[ie]|[oa]",
    naming_words="(?:dett|chiamat|denominat|not|conosciut)[oaie]",
    turning="del(?:l[oae'’])?|dei|degli|di|d['’]",
    endings="icità|ico|ica|ario|aria|ale|are|ia|o|a|e",
)
_ALSO_CALLED = (
    "(?:anche|comunemente|altrimenti|meglio) (?:(?:dett|chiamat|denominat)[oaie]|(?:not|conosciut)[oaie] come)|"
    "(?:dett|chiamat|denominat)[oaie] anche|(?:not|conosciut)[oaie] anche come"
)

WORDINGS = romance_wordings(_SAYINGS, _LINKS, also_called=_ALSO_CALLED)
