"""The methods by name."""

from collections.abc import Mapping
from typing import Any

from sublang.classify.methods import Method
from sublang.classify.methods.blend import Blend
from sublang.classify.methods.delta import Delta
from sublang.classify.methods.fields import EquationFive, SemanticFields
from sublang.classify.methods.kanji import Kanji
from sublang.classify.methods.poisson import Poisson
from sublang.classify.methods.ridge import Ridge
from sublang.errors import OptionError

DEFAULTS: Mapping[str, Any] = {"method": "default", "variant": None, "kanji": 200, "frequent_words": None, "seed": 0}
MOST_FREQUENT_WORDS = 10_000
_METHODS: dict[tuple[str, str | None], type[Method]] = {
    ("default", None): Blend,
    ("poisson", None): Poisson,
    ("poisson-1995", None): Poisson,
    ("kanji", None): Kanji,
    ("style", None): Ridge,
    ("delta", None): Delta,
    ("delta", "burrows"): Delta,
    ("semantic-fields", None): SemanticFields,
    ("semantic-fields", "equation-5"): EquationFive,
}


def method_for(**given: Any) -> Method:
    if unknown := given.keys() - DEFAULTS.keys():
        raise OptionError(f"There is no option '{min(unknown)}'. The options are: {', '.join(DEFAULTS)}.")
    # As plain values, since a grid search hands over NumPy's and a model file takes only JSON.
    options = {**DEFAULTS, **{name: getattr(value, "item", lambda v=value: v)() for name, value in given.items()}}
    names = list(dict.fromkeys(name for name, _ in _METHODS))
    if options["method"] not in names:
        raise OptionError(f"There is no method '{options['method']}'. The methods are: {', '.join(names)}.")
    if (options["method"], options["variant"]) not in _METHODS:
        raise OptionError("The variants are burrows, for --method delta, and equation-5, for --method semantic-fields.")
    words = options["frequent_words"]
    if options["kanji"] < 1 or not (words is None or 1 <= words <= MOST_FREQUENT_WORDS):
        raise OptionError(f"Take at least one kanji, and from 1 to {MOST_FREQUENT_WORDS:,} frequent words.")
    return _METHODS[options["method"], options["variant"]](options)
