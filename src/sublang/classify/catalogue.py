"""The methods by name."""

from typing import Any

from sublang.classify.methods import Method
from sublang.classify.methods.blend import Blend
from sublang.classify.methods.delta import Delta
from sublang.classify.methods.fields import EquationFive, SemanticFields
from sublang.classify.methods.kanji import Kanji
from sublang.classify.methods.poisson import Poisson
from sublang.classify.methods.ridge import Ridge
from sublang.classify.methods.semantic import Semantic
from sublang.options.classifying import MethodOptions
from sublang.options.declaring import declared

_METHODS: dict[tuple[str, str | None], type[Method]] = {
    ("default", None): Blend,
    ("semantic", None): Semantic,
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
    # As plain values, since a grid search hands over NumPy's and a model file takes only JSON.
    options = MethodOptions(**{name: getattr(value, "item", lambda v=value: v)() for name, value in given.items()})
    values = {option.name: getattr(options, option.name) for option in declared(MethodOptions)}
    folder = values.pop("model_folder")
    return _METHODS[options.method, options.variant](values, None if folder is None else str(folder))
