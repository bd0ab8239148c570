"""Options of the commands that work with labelled documents."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Option

import sublang
from sublang.cli.options import Seed
from sublang.errors import OptionError


@dataclass(frozen=True)
class Labels:
    merge_labels: Annotated[
        Path | None, Option(metavar="FILE", help="Two columns: a fine label, and the coarse one that it goes into.")
    ] = None
    label_digits: Annotated[
        int | None, Option(min=1, metavar="N", help="Cut decimal codes (NDC, Dewey) to their first digits.")
    ] = None

    def options(self) -> dict[str, Any]:
        merges = sublang.load(self.merge_labels, kind="labels") if self.merge_labels else None
        return {"merge_labels": merges, "label_digits": self.label_digits}


@dataclass(frozen=True)
class Learning:
    method: Annotated[
        str,
        Option(
            metavar="M",
            help="By subject: default, poisson, poisson-1995, kanji. By author: style, delta, semantic-fields.",
        ),
    ] = "default"
    variant: Annotated[
        Literal["burrows", "equation-5"] | None,
        Option(help="Burrows's Delta, or the 2016 paper's equation 5 for semantic-fields."),
    ] = None
    kanji: Annotated[
        int | None, Option(min=1, metavar="N", help="Kanji for each domain, for the kanji method; 200.")
    ] = None
    frequent_words: Annotated[
        int | None, Option(min=1, metavar="N", help="The commonest words to use: 4000 for style, 2000 for delta.")
    ] = None
    work_column: Annotated[
        str | None, Option(metavar="COLUMN", help="The column that says which texts are parts of one work.")
    ] = None
    seed: Seed = 0

    def options(self) -> dict[str, Any]:
        if (self.kanji and self.method != "kanji") or (self.frequent_words and self.method not in ("style", "delta")):
            raise OptionError("--kanji goes with --method kanji, and --frequent-words with style or delta.")
        return {name: value for name, value in vars(self).items() if value is not None}
