"""The page on which people code a sense sheet."""

import hashlib

from sublang.glossaries.sense_sheet import CODES, SenseSheet
from sublang.options.looks import Looks
from sublang.pages.templating import render


def coding_page(sheet: SenseSheet, _: Looks) -> str:
    table = sheet.table.drop("row", strict=False)
    # Work is kept under a name that only this very sheet has.
    key = hashlib.sha256(table["field", "term", "left", "match", "right"].write_csv().encode()).hexdigest()[:16]
    return render(
        "coding.html",
        title="Code the senses",
        data={"key": key, "columns": table.columns, "rows": table.rows(), "codes": CODES},
    )
