"""Dutch phrasing."""

from sublang.text.languages.european_facts import Compounding, Facts, general_rate
from sublang.text.languages.european_mending import Mending
from sublang.text.languages.germanic_phrasing import RULES, mend
from sublang.text.languages.grammar import grammar
from sublang.text.languages.phrasing import Phrasing

PHRASING = Phrasing(
    grammar(RULES, "van", "voor op in met"),
    participle=r"ende?$|(?:ge|^be|^ver|^ont|^her|^er)\w+(?:[dt]e?|en)$",
    article="^(?:de|het)$",
    mending=Mending(
        numbered="type klasse fase stadium graad groep niveau categorie factor",
        pointers="figuur fig afbeelding tabel hoofdstuk paragraaf pagina bladzijde deel bijlage artikel lid grafiek",
        by_neighbours=mend,
    ),
    technical_ending="(?:isch|aal|ale|air|eel|ele|ief|ieve|geen|gene|itis|ose|emie|pathie|scopie|metrie|ase)e?$",
    facts=Facts(
        "e$",
        abstract_ending="(?:heid|schap)$",
        plural="(?:en|'?s)$",
        compounding=Compounding(
            joint="(?:s|en?)?",
            light="hoofd totaal deel kern sleutel eind voor rand detail standaard tussen",
            light_heads="veld domein vorm materiaal instrument groep",
            weighty="tijd wereld mens hand licht kern weg stuk plaats middel werk bron grens grond gang druk slot "
            "vlak stand dag zaak punt rol effect oplossing wetenschap",
        ),
    ),
    general_rate=general_rate,
    conjunction=" en ",
)
