"""Small invented corpora with a known structure."""

import random

import sublang

FIELDS = {
    "astronomy": ["neutron star", "black hole", "accretion disk", "gravitational wave", "dark matter", "supernova",
                  "quasar", "stellar wind", "radio telescope", "spiral galaxy"],
    "cardiology": ["heart failure", "blood pressure", "atrial fibrillation", "coronary artery", "beta blocker", "stent",
                   "aspirin", "cardiac arrest", "mitral valve", "ejection fraction"],
    "farming": ["crop rotation", "soil erosion", "wheat yield", "drip irrigation", "nitrogen fertilizer", "tractor",
                "compost", "dairy cow", "seed bank", "organic manure"],
}  # fmt: skip
_SENTENCES = [
    "We studied the {} and the {}.",
    "The {} was compared with the {}.",
    "Our results show that the {} depends on the {}.",
    "This study links the {} to the {}.",
]


def records(count=90, seed=0):
    """Abstracts that each keep to one field. Farming comes late, and astronomy early."""
    draw = random.Random(seed)
    rows = []
    for number in range(count):
        field = list(FIELDS)[number % 3]
        terms = draw.sample(FIELDS[field], 5)
        stray = draw.choice(FIELDS[draw.choice(list(FIELDS))]) if number % 4 == 0 else terms[4]
        pairs = [terms[:2], terms[2:4], (terms[0], terms[4]), (terms[1], stray)]
        first_year = {"astronomy": 2010, "cardiology": 2013, "farming": 2016}[field]
        rows.append(
            {
                "id": f"d{number}",
                "title": f"On the {terms[0]}",
                "text": " ".join(frame.format(*pair) for frame, pair in zip(_SENTENCES, pairs, strict=True)),
                "year": first_year + draw.randrange(5),
                "doi": f"10.5555/{number}",
                "keywords": "; ".join(terms[:3]),
                "field": field,
                "citations": draw.randrange(50),
            }
        )
    return rows


def corpus(count=90, seed=0):
    rows = records(count, seed)
    return sublang.Corpus.from_frame({name: [row[name] for row in rows] for name in rows[0]})


def save(path, count=90, seed=0):
    sublang.save(corpus(count, seed), path)
    return path


HABITS = {
    "Author A": ("upon", "whilst", ";", ["horse", "dog", "bird", "sheep"], ["ran", "walked", "rode"]),
    "Author B": ("on", "while", ",", ["door", "table", "house", "carriage"], ["said", "asked", "told"]),
    "Author C": ("at", "as", " --", ["hand", "face", "eye", "hair"], ["saw", "heard", "watched"]),
}


def work(author, words, seed):
    """Prose in which an author follows their own habits more often than the others'."""
    draw, sentences = random.Random(f"{author} {seed}"), []

    def habit(place):
        return HABITS[author if draw.random() < 0.4 else draw.choice(list(HABITS))][place]

    for _ in range(words // 10):
        first, second = draw.choice(habit(3)), draw.choice(habit(3))
        sentences.append(
            f"She {draw.choice(habit(4))} {habit(0)} the {first}{habit(2)} {habit(1)} the {second} was there."
        )
    return " ".join(sentences)


def novels(works=4, words=1500):
    keys = [(author, number) for author in HABITS for number in range(works)]
    return sublang.Corpus.from_texts(
        [work(author, words, number) for author, number in keys],
        title=[f"Tale {place}" for place in range(len(keys))],
        author=[author for author, _ in keys],
    )


KANJI = {"temples": "寺仏僧院塔禅", "railways": "駅線鉄道電車", "history": "将軍幕府戦城"}


def japanese(count=30, seed=0):
    draw, fields = random.Random(seed), [list(KANJI)[number % 3] for number in range(count)]
    texts = ["".join(f"{draw.choice(KANJI[field] + '日本京都')}の" for _ in range(20)) + "。" for field in fields]
    return sublang.Corpus.from_texts(texts, field=fields)
