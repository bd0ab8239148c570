"""German wordings."""

from sublang.text.languages.european_wordings import ENDS, Sayings
from sublang.text.languages.germanic_wordings import germanic_wordings
from sublang.text.languages.wordings import Compounding, LinkWords

_SAYINGS = Sayings(
    a="ein eine",
    the="der die das",
    every="den einen jeder jede jedes jeden alle jene",
    be="ist sind",
    of="der des von vom für zur zum zu im in mit an am auf aus bei beim durch nach ohne über unter zwischen als",
    conjunctions="und oder sowie",
    pointers="dies diese dieser dieses diesen es er sie dabei daher deshalb jedoch aber",
    marked="bestehend",
    classes="art form methode technik verfahren prozess vorgang gerät instrument maschine system krankheit "
    "erkrankung störung stoff werkstoff gemisch organ einheit molekül protein vertrag algorithmus teilgebiet "
    "teildisziplin disziplin theorie maß programmiersprache",
    quantities="verhältnis quotient differenz summe menge anzahl abstand winkel gesamtheit lehre wissenschaft "
    "fähigkeit anteil umwandlung übertragung",
    praise="wichtige wichtiger wichtiges wichtigste wichtigsten zentrale zentraler zentrales wesentliche "
    "wesentlicher wesentliches entscheidende entscheidender entscheidendes bedeutende bedeutender bedeutendes "
    "unverzichtbare unverzichtbarer unverzichtbares große großer großes gute guter gutes beste ideale idealer "
    "ideales aktuelle aktueller aktuelles spannende spannendes faszinierende faszinierendes komplexe komplexer "
    "komplexes wertvolle wertvolles hervorragende geeignete geeignetes beliebte erste erster erstes einzige sehr "
    "mehr kein keine nicht",
    roles="feld felder bereich bereiche informationen aspekte faktoren "
    "begriff schwerpunkt problem probleme herausforderung thema themen frage anliegen ursache folge ergebnis "
    "faktor schritt beispiel alternative lösung ziel grund gefahr vorteil aspekt bestandteil element punkt fall "
    "grundlage basis schlüssel voraussetzung muss chance aufgabe trend schlagwort einführung buch lehrbuch band werk "
    "leitfaden ratgeber nachschlagewerk beitrag versuch",
    comments="geworden gewidmet rolle bedeutung interesse aufmerksamkeit noch immer zunehmend heute längst trotz muss "
    "müssen sollte sollten wir uns unsere ich ihnen leser buch",
    light_heads="bank art haft kunde lehre ismus "
    "ion blick träger mutter vater punkt weise satz lage stellung wesen zeug werk mittel raum feld teil "
    "fall gang sicht stand schaft schaften nahme gabe legung setzung führung bildung halt haltung zug schluss griff "
    "trag spiel bild welt kraft rat stelle seite wort",
    denials="nicht schein pseudo quasi anti gegen künstliche virtuelle",
    which="`,` ADP? (der|die|das|dem|den|dessen|deren|denen|welcher|welche|welches|welchem)",
    mention="(begriff|ausdruck|terminus) (der|des)? | bezeichnung | wort",
    defined_as="(ist|sind|wird|werden) ADV* (definiert|verstanden) als | lässt sich definieren als",
    refers="bezeichnet | bezeichnen",
    describes="bedeutet | beschreibt | meint | umfasst | steht für | bezieht sich auf",
    such_as="wie (etwa | beispielsweise | zum beispiel | `z.b.` | `z.` `b.`)?",
    and_other="andere | anderen | anderer | sonstige",
    announced=(
        ("unter", "(versteht man | verstehen wir | (wird|werden) ANY{3,} verstanden | ist ANY{3,} zu verstehen)"),
        ("^ als", "bezeichnet man | bezeichnen wir | (wird|werden) ANY{3,} bezeichnet"),
        ("^", "(wird|werden) ADV* als ANY{3,} definiert"),
    ),
    named=(
        ("(wird|werden) ADV? als", "bezeichnet"),
        ("wird | werden", "genannt"),
        ("bezeichnet man ADV? als | nennt man", ENDS),
    ),
)
_LINKS = LinkWords(
    passive_auxiliaries="wird|werden|wurden?|worden",
    past=".*ge.+(?:t|en)|.+iert|(?:be|er|ver|ent|zer|unter|über).+(?:t|en)",
    possessives="(?:sein|ihr|unser)(?:e[nmrs]?)?",
    pointers="diese[nmrs]?|solche[nmrs]?",
    asides="zu",
    subject_marks="wir|man|er|ich",
    object_marks="den|dem|einen|einem|diesen|diesem",
    verb_parts="ab|an|auf|aus|bei|dar|ein|fest|her|heraus|hin|mit|nach|vor|weiter|zu|zurück|zusammen|durch|um|statt|"
    "bereit|nahe",
    empty_words="sein|haben|werden|geben|machen|lassen|gibt|hat|macht|lässt|(?:all|ander|verschieden|viel|zahlreich|"
    "weiter|eigen|solch|folgend|jeweilig|einzeln|entsprechend)e[nmrs]?",
    attributive=".+e[nmrs]?",
    agreement="e[nmrs]?",
    renamings=(
        ("(?:auch|oft|häufig|kurz)(?: auch)?", "genannt"),
        ("(?:wird |werden )?(?:auch|oft|häufig|kurz)(?: auch)? als", "bezeichnet|bekannt"),
        ("(?:auch|besser) bekannt als|auch genannt", ""),
    ),
    naming_words="genannt|bezeichnet|bekannt",
)
_PREFIXES = "ver ent zer vor aus auf ein mit bei nach über unter durch dis miss des kon pro sub inter trans"
_COMPOUNDING = Compounding(prefixes=_PREFIXES, shortest_head=4, joints=("", "s", "es", "n", "en", "er"))

WORDINGS = germanic_wordings(_SAYINGS, _LINKS, _COMPOUNDING, capitals=False)
