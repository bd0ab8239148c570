from pathlib import Path

import invented
import pytest

COMMANDS = {
    "read": ["read", "{}"],
    "terms": ["terms", "{}"],
    "kwic": ["kwic", "stent", "{}"],
    "map": ["map", "{}"],
    "compare": ["compare", "{}", "--by", "field"],
    "classify": ["classify", Path(__file__).parents[1] / "classifying" / "version-1" / "default.sublang", "{}"],
    "evaluate": ["evaluate", "{}", "--by", "field"],
    "coverage": ["coverage", "{}", "--glossary", "words.txt"],
    "distinctiveness": [
        "distinctiveness",
        "farming=words.txt",
        "astronomy=words.txt",
        "--corpus",
        "{}",
        "--by",
        "field",
    ],
    "senses": ["senses", "sheet", "{}", "--by", "field", "--glossary", "words.txt"],
    "style": ["style", "{}", "--by", "field"],
    "distances": ["distances", "{}", "--by", "field"],
    "classes": ["classes", "{}"],
}


@pytest.fixture(params=COMMANDS)
def command(request):
    """Each command that reads documents, as a function of the input's name."""
    Path("words.txt").write_text("\n".join(term for terms in invented.FIELDS.values() for term in terms[3:]))
    return lambda name: [str(part).replace("{}", str(name)) for part in COMMANDS[request.param]]
