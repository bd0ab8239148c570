"""An export in the plain text of Web of Science, about a field that does not exist: gardening on the Moon.

Every paper, person, institution, journal and count is made up, and named so that nobody takes it for real.
"""

from dataclasses import dataclass
from random import Random

_PAPERS_BY_YEAR = {year: 5 + (year - 2008) * 3 // 2 for year in range(2008, 2025)}
_COLOURS = (
    "Amber Azure Beige Cobalt Copper Crimson Cyan Ebony Emerald Fuchsia Indigo Ivory Jade Khaki Lilac Magenta "
    "Maroon Mauve Ochre Olive Orange Pewter Purple Russet Saffron Sepia Silver Teal Turquoise Umber Violet Yellow"
).split()
_TEAM_SIZE = 8
_SHARED_TERMS = ("lunar greenhouse", "crop yield", "growth chamber", "low gravity")
_FASHION, _FASHION_YEARS = "glass moth", range(2016, 2020)
_TITLES = ("{} and {} under {}", "Effects of {} on {} and {}", "{} with {} for {}", "From {} to {} by way of {}")
_SENTENCES = (
    "We relate the {} to the {}.",
    "The {} depends on the {}.",
    "The {} is compared with the {}.",
    "The {} is limited by the {}.",
    "Without the {}, there is no {}.",
)


@dataclass(frozen=True)
class _School:
    """People who write together, cite each other and share their terms."""

    subject: str
    peak: int
    countries: tuple[str, str]
    terms: str  # from the oldest to the newest


_SCHOOLS = (
    _School(
        "Soils",
        2009,
        ("Canada", "Norway"),
        "moon dust, basalt powder, particle size, regolith soil, nitrogen fixation, compost layer, root growth, "
        "soil microbe, worm farm, fungal network",
    ),
    _School(
        "Lighting",
        2014,
        ("Japan", "Australia"),
        "sodium lamp, lunar night, heat loss, solar mirror, light spectrum, leaf area, battery storage, "
        "optical fibre, light recipe, quantum dot",
    ),
    _School(
        "Irrigation",
        2019,
        ("Brazil", "Portugal"),
        "storage tank, crater ice, drip irrigation, water recycling, nutrient solution, salt stress, "
        "membrane filter, vapour capture, fog nozzle, moisture sensor",
    ),
    _School(
        "Pollination",
        2024,
        ("Kenya", "India"),
        "hand pollination, pollen grain, fruit set, bee colony, flight path, flower shape, seed bank, "
        "robot pollinator, camera trap, swarm control",
    ),
)


@dataclass(frozen=True)
class _Work:
    school: int
    year: int
    reference: str
    appeal: float


def invented_export() -> str:
    """The same text every time."""
    random = Random(0)
    works = [_classic(number, random) for number in range(len(_COLOURS))]
    records: list[str] = []
    for year, papers in _PAPERS_BY_YEAR.items():
        earlier = list(works)
        for _ in range(papers):
            record, work = _paper(len(records) + 1, year, earlier, random)
            records.append(record)
            works.append(work)
    return "FN Invented records in the format of Web of Science\nVR 1.0\n" + "".join(records) + "EF\n"


def _classic(number: int, random: Random) -> _Work:
    school, year = number // _TEAM_SIZE, random.randint(1985, 2007)
    source = f"INVENTED ANN {_SCHOOLS[school].subject[:4].upper()}"
    reference = f"Nobody-{_COLOURS[number]} N, {year}, {source}, V{year - 1980}, P{10 * number + 1}"
    return _Work(school, year, reference, random.uniform(3, 12))


def _paper(number: int, year: int, earlier: list[_Work], random: Random) -> tuple[str, _Work]:
    [school] = random.choices(range(len(_SCHOOLS)), [1 / (4 + abs(year - own.peak)) for own in _SCHOOLS])
    people, terms = _people(school, random), _terms(school, year, random)
    names = [f"Placeholder-{_COLOURS[person]}, {_COLOURS[person][0]}" for person in people]
    subject = random.choices([_SCHOOLS[school].subject, "Gardening", "Habitats", "Letters"], [9, 6, 2, 1])[0]
    source, volume, page = f"INVENTED J {subject[:4].upper()}", year - 2000, 10 * number + 1
    weights = [work.appeal * (1 if work.school == school else 0.06) for work in earlier]
    cited = sorted({work.reference for work in random.choices(earlier, weights, k=random.randint(8, 16))})
    appeal = random.lognormvariate(0, 0.9)
    pairs = zip(terms, [*terms[1:], terms[0]], strict=True)
    fields = {
        "PT": ["J"],
        "AU": names,
        "TI": [f"{random.choice(_TITLES).format(*terms).capitalize()} (invented)"],
        "SO": [f"Invented Journal of Lunar {subject}"],
        "DT": ["Article"],
        "DE": ["; ".join(terms[:4])],
        "AB": [" ".join(random.choice(_SENTENCES).format(*pair) for pair in pairs)],
        "C1": [f"[{name}] {_address(person)}" for name, person in zip(names, people, strict=True)],
        "C3": ["; ".join(_address(person).partition(",")[0].replace("Univ", "University") for person in people)],
        "RP": [f"{names[0]} (corresponding author), {_address(people[0])}"],
        "CR": cited,
        "TC": [str(round(appeal * 3 * (2026 - year)))],
        "J9": [source],
        "PY": [str(year)],
        "VL": [str(volume)],
        "BP": [str(page)],
        "UT": [f"INVENTED:{number:04}"],
    }
    record = "".join(f"{tag} " + "\n   ".join(lines) + "\n" for tag, lines in fields.items()) + "ER\n\n"
    return record, _Work(school, year, f"{names[0].replace(',', '')}, {year}, {source}, V{volume}, P{page}", appeal)


def _people(school: int, random: Random) -> list[int]:
    team = range(school * _TEAM_SIZE, (school + 1) * _TEAM_SIZE)
    people = random.choices(team, [1 / (2 + rank) for rank in range(_TEAM_SIZE)], k=random.randint(1, 5))
    guests = [random.randrange(len(_COLOURS))] if random.random() < 0.15 else []
    return list(dict.fromkeys(people + guests))


def _address(person: int) -> str:
    school, rank = divmod(person, _TEAM_SIZE)
    is_abroad = rank % 3 == 2
    colour = _COLOURS[school * _TEAM_SIZE + 2 * is_abroad]
    return f"Invented Univ {colour}, Dept {_SCHOOLS[school].subject}, Nowhere, {_SCHOOLS[school].countries[is_abroad]}."


def _terms(school: int, year: int, random: Random) -> list[str]:
    own = _SCHOOLS[school].terms.split(", ")
    current = (year - min(_PAPERS_BY_YEAR)) / len(_PAPERS_BY_YEAR) * len(own)
    terms = sorted(own, key=lambda term: abs(own.index(term) - current) + random.uniform(0, 9))[:4]
    terms.insert(2, random.choice(_SHARED_TERMS))
    if random.random() < 0.25:
        terms.append(random.choice(random.choice(_SCHOOLS).terms.split(", ")))
    if random.random() < (0.5 if year in _FASHION_YEARS else 0.02):
        terms.insert(0, _FASHION)
    return list(dict.fromkeys(terms))
