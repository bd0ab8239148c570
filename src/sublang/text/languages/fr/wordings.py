"""French wordings."""

from sublang.text.languages.european_wordings import ENDS, Sayings
from sublang.text.languages.romance_wordings import romance_wordings
from sublang.text.languages.wordings import LinkWords

_SAYINGS = Sayings(
    a="un une des",
    the="le la les l'",
    every="tout toute tous toutes",
    be="est sont",
    of="de d' du des",
    conjunctions="et ou",
    pointers="ce cet cette ces ceci cela celui celle il elle ils elles cependant donc ainsi mais",
    marked="caractérisé caractérisée caractérisés constitué constituée constitués composé composée composés formé "
    "formée destiné destinée destinés utilisé utilisée utilisés conçu conçue situé située causé causée provoqué "
    "provoquée obtenu obtenue permettant consistant servant visant comprenant reliant",
    classes="type forme sorte ensemble famille groupe méthode technique procédé processus dispositif appareil "
    "instrument machine système maladie trouble substance matériau mélange organe tissu unité molécule protéine "
    "document contrat mouvement exercice allure logiciel algorithme discipline théorie grandeur mesure",
    quantities="rapport quotient différence somme produit quantité nombre distance angle durée degré proportion "
    "fait acte abus action art science étude capacité aptitude ensemble partie masse force probabilité "
    "transformation transfert",
    praise="important importante importants importantes majeur majeure majeurs essentiel essentielle essentiels "
    "crucial cruciale clé fondamental fondamentale primordial primordiale indispensable principal principale "
    "principaux prometteur prometteuse efficace intéressant intéressante bon bonne meilleur meilleure excellent "
    "excellente idéal idéale grand grande grave véritable vrai vraie réel réelle très plus moins trop premier "
    "première seul seule même autre difficile complexe nécessaire incontournable déterminant central centrale",
    roles="variable problème problèmes enjeu enjeux défi défis question sujet thème préoccupation cause conséquence "
    "résultat facteur facteurs étape exemple alternative solution priorité objectif but raison menace obstacle atout "
    "avantage inconvénient aspect élément point cas choix base clé nécessité réalité fléau frein condition préalable "
    "domaine chose notion affaire",
    comments="rôle importance intérêt attention encore toujours récemment malgré mérite doit doivent devrait faut "
    "nous notre nos je j' vous pas",
    light_heads="cas cahier mise prise point compte coup pomme chemin cadre sein cours terme titre manque absence "
    "perte moitié partie nombre type niveau",
    denials="artificiel artificielle virtuel virtuelle fictif fictive factice",
    which="qui | dont | où | que | qu' | ADP (lequel|laquelle|lesquels|lesquelles) | auquel",
    mention="terme (de|d')? | mot | expression | (notion|concept) (de|d')",
    defined_as="((est|sont|peut être) ADV? (défini|définie|définis|définies) | se ADV? (définit|définissent)) ADV? "
    "comme",
    refers="désigne | désignent | s' entend (de|comme) | fait référence à | se réfère à",
    describes="signifie | recouvre | décrit | renvoie à | s' applique à",
    such_as="(tel|telle|tels|telles) (que|qu') | comme par exemple",
    and_other="d'? autres",
    announced=(
        ("on appelle | nous appelons | on nomme", "un | une | le | la | les | l' | tout | toute"),
        ("(on entend | nous entendons | on désigne | il faut entendre) par", "DET | `:` | tout | toute"),
        ("par", "on (entend|désigne) | nous entendons | il faut entendre"),
        ("on définit | nous définissons", "comme"),
    ),
    named=(("(est|sont) (appelé|appelée|appelés|appelées|nommé|nommée|dénommé|dénommée) | s' appelle", ENDS),),
)
_LINKS = LinkWords(
    passive_auxiliaries="est|sont|être|été|était|étaient|sera|seront|soit|soient|fut|furent",
    past=".+(?:é|[^aeo]i|[^aeo]u|mis|pris|duit|crit|truit|fait|ert|int)e?s?",
    progressive=".{2,}ant",
    agent="par",
    relatives="qui",
    possessives="son|sa|ses|leurs?|notre|nos",
    pointers="ce|cet|cette|ces",
    asides="ne|n['’]|pas",
    empty_words="être|avoir|faire|pouvoir|devoir|falloir|devenir|rester|concerner|est|sont|a|ont|fait|peut|peuvent|"
    "doit|doivent|autres?|mêmes?|tel(?:le)?s?|tou(?:t|s|te|tes)|certaine?s?|nombreu(?:x|ses)|différente?s?|"
    "divers(?:es)?|seule?s?|suivante?s?",
    agreement="(?:le|ne)?s|le|ne|es?",
    naming_words="(?:appelé|nommé|dénommé|dit|connu)e?s?",
    turning="de l['’]|de la|de|d['’]|du|des|à",
    endings="icité|ique|aire|elle|ale|el|al|ie|e",
)
_ALSO_CALLED = (
    "(?:aussi|également|encore|parfois|souvent|communément|autrement) (?:appelé|nommé|dénommé)e?s?|"
    "(?:appelé|nommé|dénommé|dit)e?s? (?:aussi|également|encore|parfois|communément)|"
    "(?:aussi|également|plus|mieux) connue?s? sous le nom d[e'’]+"
)

WORDINGS = romance_wordings(_SAYINGS, _LINKS, also_called=_ALSO_CALLED)
