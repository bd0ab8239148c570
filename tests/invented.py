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
