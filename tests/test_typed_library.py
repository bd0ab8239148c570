"""What an editor sees is what the library has."""

import ast
from pathlib import Path

import sublang


def test_the_typed_imports_and_the_lazy_names_agree():
    tree = ast.parse(Path(sublang.__file__).read_text(encoding="utf-8"))
    (typed,) = (node.body for node in tree.body if isinstance(node, ast.If))
    homes = {name.asname: line.module.removeprefix("sublang.") for line in typed for name in line.names}
    assert homes == sublang._HOME_OF
    assert all(callable(getattr(sublang, name)) for name in sublang.__all__)


def test_every_analysis_has_its_options_exported():
    def family(kind):
        return [kind, *(own for child in kind.__subclasses__() for own in family(child))]

    for name in sublang.__all__:
        getattr(sublang, name)
    for kind in family(sublang.Options):
        if vars(kind).get("analysis"):
            assert {kind.__name__, kind.analysis} <= set(sublang.__all__)
