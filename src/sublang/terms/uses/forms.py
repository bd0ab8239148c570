"""The spellings in which each term is used."""

from functools import partial

import numpy as np
import polars as pl

from sublang.arrays import Bools, Ints, bounds, flat, matches, numbered, owners, pair_keys, ranges
from sublang.shards.sharded import Sharded
from sublang.tables import Sum
from sublang.terms.uses.counting import Used
from sublang.terms.uses.row_groups import RowGroups
from sublang.terms.variants.keys import Keys
from sublang.terms.variants.lexicon import CorpusLexicon
from sublang.terms.variants.reading import Reading
from sublang.text.languages.grammar import Role
from sublang.text.spelling import composed, folded
from sublang.text.tags import among


def form_table(lexicon: CorpusLexicon, shards: Sharded[Used], is_wanted: Bools) -> pl.DataFrame:
    """A row for each `item` and `form`, commonest first, with its `count`, lexicon `rows` and `literal` key.

    Forms that differ only in letter case are one, written as it usually is in the middle of a sentence.
    """
    spellings = lexicon.table["spelling"]
    exact = Keys(
        np.append(spellings.hash(0).to_numpy(), spellings.hash(1).to_numpy()), np.ones(2 * len(lexicon), np.int16)
    )
    parts = shards.map(partial(_shard_forms, lexicon, exact, is_wanted), step="Reading forms")
    cased = Sum("item", "spelling", alike=("pieces", "literal")).of(parts)
    form = _written(spellings, cased["pieces"])
    cased = cased.with_columns(
        form=form, lower=folded(form), rows=pl.col("pieces").list.eval(pl.element() % len(lexicon))
    )
    usual = pl.col("telling") + pl.col("count") / 1000 + pl.col("form").str.contains(r"^\P{Lu}*$") / 2000
    has_capital = pl.col("form").str.contains(r"^\p{Lu}")
    if lexicon.language.inflection.capitalises_nouns:
        is_noun = (2 * lexicon.table["nouns"] > lexicon.table["count"]).to_numpy() & ~lexicon.is_name
        has_capital &= pl.Series(~is_noun[cased["rows"].list.first().to_numpy()])
        # Writers often give a term's adjective a capital that the dictionary does not.
        usual = (usual + 1) * pl.when(pl.col("form").str.contains(r"^\p{Ll}.* \p{Lu}")).then(5).otherwise(1)
    cased, cases = cased.with_columns(capitals=pl.col("telling") * has_capital), RowGroups(cased["item", "lower"])
    usual_rows = cases.best(cased["form", "telling", "count", "spelling"], (usual, "count", "spelling"))
    sums = {name: cases.sums(cased[name]) for name in ("count", "telling", "capitals", "heads", "short")}
    forms = cased["item", "lower", "form", "rows", "literal", "spelling"][usual_rows].with_columns(**sums)
    return forms.sort("item", "count", "spelling", descending=[False, True, False])


def _written(spellings: pl.Series, pieces: pl.Series) -> pl.Series:
    """A piece past the end of the spellings has a space before it."""
    piece, edges = flat(pieces)
    written = composed(spellings).str.replace_all("\u00ad", "", literal=True)
    return _as_lists(pl.concat([written, " " + written], rechunk=True)[piece], edges).list.join("")


def _shard_forms(lexicon: CorpusLexicon, exact: Keys, is_wanted: Bools, shard: Used) -> pl.DataFrame:
    reading, uses = shard.parsed.reading, shard.uses[is_wanted.take(shard.uses.item)]
    tokens, start = reading.tokens, uses.start.astype(np.intp)
    stop, phrase = start + uses.length, np.flatnonzero(uses.length > 1)
    first = reading.word.take(start)
    first[phrase] = _first_words(lexicon, reading).take(start.take(phrase))
    spelling = exact.hash.take(first) * np.uint64(3)
    rest = uses.length.take(phrase) - 1
    spelling[phrase] += exact[_pieces(lexicon, reading, ranges(start.take(phrase) + 1, rest))].joined(bounds(rest)).hash
    is_short = np.zeros(len(tokens), dtype=bool)
    is_short[reading.short_forms.start] = True
    # Writers capitalise a phrase to show its acronym.
    is_untelling, is_defined = tokens.opens_sentence | tokens.in_heading, np.zeros(len(tokens) + 1, dtype=bool)
    is_defined[reading.defining - 1] = True
    goes_on = np.append(shard.parsed.follows & ~tokens.opens_sentence, False)
    goes_on[reading.defining - 1] = goes_on.take(reading.defining + 2, mode="clip")
    settings = {
        "telling": ~(is_untelling.take(start) | is_defined.take(stop)),
        "heads": (np.append(False, among(shard.parsed.role, Role.NOUN)) & ~goes_on).take(stop),
        "short": is_short.take(start) & (uses.length == 1),
    }
    form, row = numbered(spelling + pair_keys(uses.item, uses.item))
    counts = {name: np.bincount(form.compress(holds), minlength=len(row)) for name, holds in settings.items()}
    places = uses[row]
    token, edges = ranges(places.start, places.length), bounds(places.length)
    pieces = _pieces(lexicon, reading, token)
    pieces[edges[:-1]] = first[row]
    keys = lexicon.keys[reading.word[token]]
    is_silent = (
        np.isin(token, reading.silent, kind="table") if len(reading.silent) else np.zeros(len(token), dtype=bool)
    )
    keys.hash[is_silent], keys.size[is_silent] = 0, 0
    forms = pl.DataFrame({"item": places.item, "spelling": spelling[row], "count": np.bincount(form)} | counts)
    return forms.with_columns(pieces=_as_lists(pl.Series(pieces), edges), literal=keys.joined(edges).hash)


def _first_words(lexicon: CorpusLexicon, reading: Reading) -> Ints:
    """The first word of a sentence keeps its capital if the second has one, as in "Unmanned Air Vehicles"."""
    tokens = reading.tokens
    opener = tokens.sentence_bounds[:-1][np.diff(tokens.sentence_bounds) > 1]
    opener = opener[reading.telling[opener + 1]]
    opener = opener[matches(tokens.spellings[tokens.word[opener + 1]], r"^\p{Lu}\p{Ll}+$")]
    if lexicon.language.inflection.capitalises_nouns:
        # There every noun has one, so an adjective with an ending loses its own.
        opener = opener[~lexicon.is_plural[reading.word[opener]]]
    word = reading.word.copy()
    word[opener] = lexicon.index.find(tokens.spellings[tokens.word[opener]])
    return word


def _pieces(lexicon: CorpusLexicon, reading: Reading, token: Ints) -> Ints:
    is_spaced = reading.tokens.offset.take(token) > reading.tokens.end_of(token - 1)
    return reading.word.take(token) + is_spaced * np.int32(len(lexicon))


def _as_lists(values: pl.Series, edges: Ints) -> pl.Series:
    table = pl.DataFrame({"row": owners(edges), "value": values}).set_sorted("row")
    return table.group_by("row", maintain_order=True).agg("value")["value"]
