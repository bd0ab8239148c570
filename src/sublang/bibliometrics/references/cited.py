"""Every reference of a corpus, with the work that it stands for and that work's name."""

from dataclasses import dataclass

import polars as pl

from sublang.bibliometrics.mentions import listed
from sublang.bibliometrics.references.parsing import documents_as_references, parsed
from sublang.bibliometrics.references.works import with_works
from sublang.corpus import Corpus

_SOURCE_LETTERS = 60


@dataclass(frozen=True, eq=False)
class Cited:
    documents: int
    uses: pl.DataFrame  # `document` cites `row`
    rows: pl.DataFrame  # each distinct `form` and each `document`, the best of a `work` first; `own` is its document

    def named_works(self) -> pl.DataFrame:
        """Without references such as "(2014)", which would make one work of many."""
        is_known = pl.any_horizontal(pl.col("id", "title").is_not_null(), pl.col("dois").list.len() > 0)
        is_placed = pl.any_horizontal(pl.col("surname", "page").is_not_null(), pl.col("words").str.contains(" "))
        forms = self._forms().filter(is_known | (is_placed & pl.any_horizontal(pl.col("words", "year").is_not_null())))
        best = self.rows.filter(pl.col("work") == pl.col("row"), pl.col("work").is_in(forms["work"].implode()))
        reason = pl.when(pl.col("work") == pl.col("row")).then(pl.lit("commonest spelling")).otherwise("reason")
        # A short name for a reference with one spelling merges nothing.
        forms = forms.with_columns(reason=pl.when(pl.col("work").is_duplicated()).then(reason))
        return forms.join(_labelled(best), on="work")

    def named_spellings(self) -> pl.DataFrame:
        form, author = pl.col("form"), pl.col("author")
        starts_well = author.is_null() | form.str.starts_with(author.str.head(2)) | form.str.starts_with("*")
        name = pl.when(starts_well).then(form).otherwise(author + ": " + form)
        # Nor does a misspelt author lead to a document.
        is_exact = pl.col("id").is_not_null() | (pl.col("dois").list.len() > 0)
        is_exact |= pl.col("surname") == pl.col("own_surname")
        surnames = self.rows.select(own=pl.col("document").cast(pl.Int64), own_surname="surname")
        forms = self._forms().join(surnames, on="own", how="left", maintain_order="left")
        return forms.with_columns(own=pl.when(is_exact).then("own")).with_columns(
            name=name.first().over(form.str.to_uppercase()), reason=pl.lit("differs in case")
        )

    def part(self, column: str) -> pl.DataFrame:
        """With that part of each reference as `form`. What a reference lacks, such as a bare id, its work may tell."""
        columns = ["words", "is_journal", "year", "volume"] if column == "source" else ["family", "given"]
        known = self.rows.select("work", "row", *columns, form=column).drop_nulls(["form", columns[0]])
        lacking = self._forms().select("work", "row").join(known, on="row", how="anti")
        lent = lacking.join(known.unique("work", keep="first").drop("row"), on="work")
        return pl.concat([known, lent]).join(self._forms().select("row", "count"), on="row")

    def _forms(self) -> pl.DataFrame:
        return self.rows.drop_nulls("form")


def cited_in(corpus: Corpus) -> Cited:
    uses = listed(corpus, "references", "\n").select("document", "form")
    counts = uses.group_by("form").len("count")
    rows = pl.concat([parsed(counts), documents_as_references(corpus)], how="diagonal")
    is_bare = pl.col("surname").is_null() | pl.col("year").is_null()
    order = (is_bare, pl.col("form").is_null(), -pl.col("count").cast(int), pl.coalesce("form", "title_key", "id"))
    rows = with_works(rows.sort(order, maintain_order=True).with_row_index("row"))
    rows = rows.with_columns(own=pl.col("document").min().over("work").cast(pl.Int64))
    return Cited(len(corpus), uses.join(rows.select("form", "row"), on="form").drop("form"), rows)


def _labelled(best: pl.DataFrame) -> pl.DataFrame:
    """`work` and `name`: short, and longer only where two would be the same."""
    name, form = pl.col("name"), pl.col("form")
    author = pl.col("author").str.replace_many([".", ","], [""]).fill_null("Anonymous")
    source = pl.coalesce("source", "title")
    is_long = source.str.len_chars() > _SOURCE_LETTERS
    source = pl.when(is_long).then(source.str.head(_SOURCE_LETTERS).str.replace(r"\W* \S*$", "…")).otherwise(source)
    short = pl.concat_str(
        author, "year", source, "V" + pl.col("volume"), "P" + pl.col("page"), separator=", ", ignore_nulls=True
    )
    best = best.with_columns(
        name=pl.when(pl.col("author").is_null() & source.is_null()).then(pl.coalesce(form, "id")).otherwise(short)
    )
    for more in (
        pl.coalesce("DOI " + pl.col("dois").list.first(), "title"),
        pl.int_range(1, pl.len() + 1).over("folded"),
    ):
        longer = name + " (" + more.cast(pl.String) + ")"
        best = best.with_columns(folded=name.str.to_lowercase())
        shared = pl.col("folded").is_duplicated()
        best = pl.concat([best.filter(~shared), best.filter(shared).with_columns(name=longer.fill_null(name))])
    return best.select("work", "name")
