"""Dutch wordings."""

from sublang.text.languages.european_wordings import ENDS, Sayings
from sublang.text.languages.germanic_wordings import germanic_wordings
from sublang.text.languages.wordings import Compounding, LinkWords

_SAYINGS = Sayings(
    a="een",
    the="de het",
    every="elk elke ieder iedere alle",
    be="is zijn",
    of="van voor in op met aan bij door naar om onder over per te tegen tot tussen uit zonder",
    conjunctions="en of",
    pointers="dit deze hij zij ze daarom echter maar dus",
    marked="bestaande bedoeld gekenmerkt veroorzaakt gevormd",
    classes="soort vorm type methode techniek procedure proces apparaat toestel instrument machine systeem ziekte "
    "aandoening stoornis stof materiaal mengsel orgaan eenheid molecuul eiwit overeenkomst beweging oefening gang "
    "algoritme discipline theorie maat verzameling",
    quantities="verhouding verschil som hoeveelheid aantal afstand hoek geheel leer wetenschap vermogen mate "
    "misbruik omzetting overdracht",
    praise="belangrijk belangrijke belangrijkste essentieel essentiële cruciaal cruciale centraal centrale "
    "onmisbaar onmisbare groot grote grootste goed goede beste ideaal ideale ernstig ernstige interessant "
    "interessante moeilijk moeilijke lastige complex complexe nuttig nuttige uitstekende prima eerste enige ander "
    "andere zeer erg heel meest geen niet",
    roles="probleem problemen uitdaging thema onderwerp vraag kwestie zorg oorzaak gevolg resultaat factor stap "
    "voorbeeld alternatief oplossing prioriteit doel reden bedreiging voordeel nadeel aspect onderdeel element "
    "punt geval basis sleutel voorwaarde must kans taak trend zaak",
    comments="rol belang aandacht nog steeds ondanks moet moeten zou we wij ons onze ik",
    light_heads="ion punt wijze stelling wezen tuig werk middel veld deel geval stand schap name gave legging zetting "
    "voering houding slag beeld spel heid kant",
    denials="niet schijn pseudo quasi anti tegen nep kunst kunstmatige virtuele",
    which="die | dat | waarbij | waarin | waarmee | waardoor | waarvan | waarop",
    mention="term | begrip | woord | uitdrukking",
    defined_as="(is|zijn|wordt|worden|kan worden) ADV* (gedefinieerd|omschreven) als",
    refers="verwijst naar | staat voor",
    describes="betekent | beschrijft | omvat | duidt op | slaat op",
    such_as="zoals bijvoorbeeld?",
    and_other="andere | overige",
    announced=(
        ("onder", "(verstaat men | verstaan (we|wij) | (wordt|worden) ADV* verstaan | wordt ANY{3,} verstaan)"),
        ("(wordt verstaan | verstaat men | verstaan (we|wij)) onder", "DET | `:`"),
        ("^ met", "(bedoelt men | bedoelen (we|wij) | (wordt|worden) (bedoeld | ANY{3,} bedoeld))"),
        ("definiëren (we|wij) | (we|wij) definiëren | definieert", "als"),
    ),
    named=(("(wordt|worden) ADV?", "genoemd"), ("noemt men | noemen (we|wij) | heet", ENDS)),
)
_LINKS = LinkWords(
    passive_auxiliaries="wordt|worden|werd|werden",
    past=".*ge.+(?:d|t|en)|(?:be|ver|ont|her|onder|over).+(?:d|t|en)",
    possessives="zijn|haar|hun|onze?|ons",
    pointers="deze|dit|zulke",
    asides="te",
    subject_marks="we|wij|men|hij|ik|je",
    verb_parts="af|aan|op|uit|bij|in|mee|na|voor|toe|terug|samen|door|om|plaats|vast",
    empty_words="zijn|hebben|worden|maken|laten|doen|gaan|komen|heeft|maakt|gaat|komt|andere?|verschillende|vele?|"
    "eigen|dergelijke?|volgende?|diverse|bepaalde?",
    agreement="en?",
    renamings=(
        ("(?:wordt |worden )?(?:ook|vaak|soms)(?: wel)?(?: de| het| een)?", "genoemd|geheten"),
        ("(?:ook(?: wel)?|beter) bekend als(?: de| het| een)?|ook wel genoemd|oftewel", ""),
    ),
    naming_words="genoemd|geheten|bekend|oftewel",
)
_PREFIXES = "ver ont her voor uit aan bij over onder door tot toe dis mis wan con pro sub inter trans"
_COMPOUNDING = Compounding(prefixes=_PREFIXES, shortest_head=4, joints=("", "s", "e", "en"))

WORDINGS = germanic_wordings(_SAYINGS, _LINKS, _COMPOUNDING, capitals=True)
