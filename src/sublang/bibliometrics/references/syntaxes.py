"""The parts of a reference, in each way of writing one."""

import polars as pl

PARTS = ("author", "year", "title", "source", "volume", "page")
YEAR = r"(?:1[5-9]|20)\d\d"
_TEXT = pl.col("form")
_INITIALS = r"(?:\p{Lu}\.?[ \-‐]?){0,3}\p{Lu}\.?(?:-\p{Ll}\.)?"
_SURNAME = r"[^\s,;.:()\d]+(?: [^\s,;.:()\d]+){0,3}"
_PERSON = rf"{_SURNAME}(?: Jr\.)?,? {_INITIALS}(?:,? (?:Jr|Sr|II|III|IV|2nd|3rd)\.?)?"
_INITIALS_FIRST = rf"(?:\p{{Lu}}\.[ \-‐]?)+ {_SURNAME}"
_PAGE = r"[A-Za-z]{0,3}\d+"


def parts_of(forms: pl.DataFrame) -> pl.DataFrame:
    """Add `PARTS` to a table with `form`. Each is text, or null where the reference does not tell."""
    has_wos_start = _TEXT.str.contains(r"^(?:(?:[^,]*, )?[0-9]{4}(?:, |$)|\[(?i:anonymous|no title))")
    is_in_capitals = _TEXT.str.contains(r"^[^,a-z]+, [^a-z()]+(?:, DOI .*)?$|^[^,()]+, [^a-z,()]+(?:, [VP][0-9]+)*$")
    syntax = (
        pl.when(_TEXT.str.contains(r"^\[.*\]\|"))
        .then(0)
        .when(has_wos_start | is_in_capitals)
        .then(1)
        .when(_TEXT.str.contains(r"^(?:https?://[^ ]+|[^ ]*[0-9][^ ]*|(?:DOI|PMID) [^ ]+(?: PMID [0-9]+)?)$"))
        .then(2)
        .when(_TEXT.str.contains(rf"(?:^|, )\({YEAR}\)$"))
        .then(3)
        .when(_TEXT.str.contains(rf"^\({YEAR}\)|^[^,]+, [^ a-z,]+\.,.*\({YEAR}\)(?:[ ,]|$)"))
        .then(4)
        .otherwise(5)
    )
    readers = (_dimensions, _web_of_science, _identifier, _scopus, _old_scopus, _free_text)
    forms = forms.with_columns(syntax=syntax)
    tidy = [pl.col(part).cast(pl.String).str.strip_chars(' ,;“”"').replace("", None) for part in PARTS]
    kept = forms.drop("syntax").columns
    return pl.concat(read(forms.filter(syntax=number)).select(*kept, *tidy) for number, read in enumerate(readers))


def _identifier(forms: pl.DataFrame) -> pl.DataFrame:
    return forms.with_columns(**dict.fromkeys(PARTS))


def _dimensions(forms: pl.DataFrame) -> pl.DataFrame:
    """`[Authors]|source id|Source|year|volume|issue|pages|DOI|id|citations`"""
    fields = _TEXT.str.split("|")
    places = {"source": 2, "year": 3, "volume": 4, "page": 6}
    return forms.with_columns(
        **{part: fields.list.get(place, null_on_oob=True) for part, place in places.items()},
        author=_TEXT.str.extract(r"^\[+([^;\]]*)"),
        title=None,
    )


def _web_of_science(forms: pl.DataFrame) -> pl.DataFrame:
    """`Author, year, SOURCE, V27, P576, DOI 10.x`, of which any part may be missing."""
    head, rest = pl.col("head").struct, pl.col("rest")
    forms = forms.with_columns(rest=_TEXT.str.split_exact(", DOI ", 1).struct[0].str.replace(r"^[0-9]{4},", ", $0"))
    forms = forms.with_columns(head=rest.str.splitn(", ", 2)).with_columns(author=head[0], rest=head[1])
    forms = forms.with_columns(head=rest.str.splitn(", ", 2)).with_columns(is_dated=head[0].str.contains("^[0-9]{4}$"))
    forms = forms.with_columns(
        year=pl.when("is_dated").then(head[0]), rest=", " + pl.when("is_dated").then(head[1]).otherwise(rest)
    )
    page, volume = r", [Pp](?:[A-Za-z]{0,3}[0-9][^, ]*|[ivxlIVXL]+)$", r", V(?:[A-Z -]{0,4}[0-9][^,]*|[IVXL]+)$"
    for part, pattern in (("page", page), ("volume", volume)):
        forms = forms.with_columns(rest.str.extract(pattern, 0).str.slice(3).alias(part))
        forms = forms.with_columns(rest.str.head(-(pl.col(part).str.len_chars().cast(int) + 3)).fill_null(rest))
    return forms.with_columns(source=rest, title=None)


def _without_authors(text: pl.Expr) -> pl.Expr:
    return text.str.replace(rf"^(?:{_PERSON}(?:[,;] |,?$))+(?:(?i:et al)\.?,? ?)?", "")


def _first_person() -> pl.Expr:
    return _TEXT.str.extract(rf"^({_PERSON})[,;] ")


def _scopus(forms: pl.DataFrame) -> pl.DataFrame:
    """`Braun R., Wang W., Title, Source, 15, 2, pp. 28-31, (1999)`; a book has only its title."""
    rest, numbers = pl.col("rest"), pl.col("numbers")
    tail = r"(?:, (?:[A-Z]?\d[^, ]*(?: [^,]{1,12})?|(?i:suppl|pt|part)\b[^,]{0,8})){0,2}(?:, pp?\. [^,]+)?$"
    forms = forms.with_columns(
        author=_first_person(),
        year=_TEXT.str.tail(5).str.head(4),
        rest=_without_authors(_TEXT.str.head(-6)).str.strip_suffix(", "),
    )
    forms = forms.with_columns(numbers=rest.str.extract(tail, 0), rest=rest.str.replace(tail, ""))
    # Given names in full can be told from a title only where a title and a source still follow.
    in_full = r"^(?:(?:\p{Ll}{2,3} )*\p{Lu}[^\s,:]+ \p{Lu}[^\s,:]+(?: \p{Lu}\.)?[,;] )+([^,]{20,}.*, .+)"
    has_full_names = pl.col("author").is_null() & rest.str.contains(in_full)
    forms = forms.with_columns(
        author=pl.when(has_full_names).then(rest.str.extract("^[^,;]+", 0)).otherwise("author"),
        rest=pl.when(has_full_names).then(rest.str.extract(in_full)).otherwise(rest),
    )
    return forms.with_columns(
        title=pl.when(numbers != "").then(rest.str.extract("^(.*), ")).otherwise(rest),
        source=pl.when(numbers != "").then(rest.str.replace("^.*, ", "")).otherwise(rest),
        volume=numbers.str.extract(r"^, ([A-Z]?\d+)"),
        page=numbers.str.extract(r"pp?\. (.+)"),
    )


def _old_scopus(forms: pl.DataFrame) -> pl.DataFrame:
    """`Braun, R., Wang, W., Title (1999) Source, 15 (2), pp. 28-31. , Publisher`"""
    halves = _TEXT.str.extract_groups(rf"^(?<title>.*?)\((?<year>{YEAR})\)(?<rest>(?:[ ,].*)?)$")
    rest = pl.col("rest")
    forms = forms.with_columns(halves.struct.unnest()).with_columns(title=_without_authors(pl.col("title")))
    return forms.with_columns(
        author=_first_person(),
        source=rest.str.replace(r"(?:, (?:[A-Z]?\d|pp?\. |,)|\. ,|^,).*", ""),
        volume=rest.str.extract(r"^[^,].*?, ([A-Z]?\d+)(?: \([^)]*\))?(?:, p|\. ,|\.?$)"),
        page=rest.str.extract(r", pp?\. ([^\s.,]+)"),
    )


def _free_text(forms: pl.DataFrame) -> pl.DataFrame:
    """As journals print them: Vancouver, author and year, or with the title in quotes."""
    rest, numbers = pl.col("rest"), pl.col("numbers").struct
    forms = forms.with_columns(
        rest=_TEXT.str.replace(r"(?i)[ ,]*(?:https?://|\bdoi\b|\bPMID\b).*", "").str.replace(r"^\[?\d{1,3}[.\]] ", "")
    )
    person = rf"(?:{_INITIALS_FIRST}|{_PERSON})"
    people = rf"^(?:(?:and |& )?{person}(?:[,;.:] | and | & | ?\({YEAR}[a-z]?\)\.? | et al\.?,? ))+(?:et al\.?,? )?"
    dated = rf"\(?{YEAR}[a-z]?\)?"
    place = rf"(?:[ .,]+{dated}[^;:.]{{0,8}}; ?|[ .,]+)(\d+) ?(?:\([^)]*\))?[:,] ?(?:pp?\. ?)?({_PAGE})"
    forms = forms.with_columns(
        author=pl.coalesce(
            rest.str.extract(rf"^({person})(?:[,;.:]| and | & | \(| et al)"),
            rest.str.extract(rf"^([^,.:()]{{2,80}})(?:,[^.:()]*)? \({YEAR}[a-z]?\)\.? "),
        ),
        year=pl.coalesce(rest.str.extract(own) for own in (rf"\(({YEAR})[a-z]?\)", rf"[.,;] ({YEAR})(?:[;.,: ]|$)")),
        rest=rest.str.replace(people, "").str.replace(rf"^(?:[^.:()]*? \({YEAR}[a-z]?\)|{dated})\.? ", ""),
    )
    forms = forms.with_columns(numbers=rest.str.extract_groups(place), rest=rest.str.replace(place + ".*", ""))
    halves = rest.str.extract_groups(r"""^(?:[“"](.+)[”"]|(.{12,}?[^A-Z])[.?!]) (.+)""").struct
    return forms.with_columns(
        title=pl.coalesce(halves[0], halves[1], rest),
        source=halves[2].str.replace(rf"[ .,;]*{dated}(?:[;.,: ].*)?$", ""),
        volume=numbers[0],
        page=numbers[1],
    )
