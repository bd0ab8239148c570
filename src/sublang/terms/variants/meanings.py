"""What short forms stand for, and which wordings are one meaning."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache, cached_property
from itertools import chain, pairwise

import numpy as np
import polars as pl

from sublang.arrays import Hashes, Index, Ints, KeySet, bounds, components, matches, owners
from sublang.terms.variants.census import WORD_BREAK, Census
from sublang.terms.variants.keys import Keys, Renames, RunningKeys
from sublang.terms.variants.lexicon import CorpusLexicon
from sublang.terms.variants.other_wordings import plural_wordings, species_wordings
from sublang.text.languages import Language

Wording = tuple[int, ...]  # rows of the lexicon

_USUAL_SHARE = 0.8
_MISSPELLING_LIKENESS = 0.92


@dataclass(frozen=True, eq=False)
class Meanings:
    """A meaning has the key of its commonest wording."""

    keys: Keys
    wordings: pl.DataFrame  # `key`, `meaning`
    openings: Hashes  # the keys of the wordings' first words, their first two, and so on
    senses: (
        pl.DataFrame
    )  # `short` (a number of `CorpusLexicon.same_word`), `meaning`, and the `count` of its definitions
    definitions: pl.DataFrame  # `text` (short and long form, parted by WORD_BREAK), `sense`

    @cached_property
    def wording_set(self) -> KeySet:
        return KeySet(self.wordings["key"].to_numpy())

    @cached_property
    def opening_set(self) -> KeySet:
        return KeySet(self.openings)

    @cached_property
    def usual_wording(self) -> Renames:
        old, new = self.wordings["key"].to_numpy(), self.keys.hash[self.wordings["meaning"].to_numpy()]
        return Renames(old[old != new], new[old != new])

    def sense_of(self, short: pl.Series, long: pl.Series) -> Ints:
        """The row of `senses` for each definition; -1 for one that was set aside."""
        return np.append(self.definitions["sense"].to_numpy(), [-1])[self._index.find(short + WORD_BREAK + long)]

    @cached_property
    def _index(self) -> Index:
        return Index(self.definitions["text"])


def find_meanings(lexicon: CorpusLexicon, census: Census, keep_apart: Collection[str]) -> Meanings:
    defined = _definitions(lexicon, census, keep_apart)
    written = _as_rows(lexicon, defined["long"].str.split(WORD_BREAK))
    spelt_out = _spelt_out(lexicon, defined, written)
    others = _other_wordings(lexicon, census)
    keys, openings = _keys(lexicon, [*spelt_out, *others[1::2], *written, *others[::2]])
    distinct, first, node = np.unique(keys.hash, return_index=True, return_inverse=True)
    full, shorter = node.reshape(2, -1)
    alike = np.array(list(_alike(lexicon, defined, spelt_out)), dtype=np.intp).reshape(-1, 2)
    ends = np.append(shorter, full[alike[:, 0]]), np.append(full, full[alike[:, 1]])
    meaning = components(*ends, len(distinct))
    uses = np.bincount(full, np.append(defined["count"].to_numpy(), np.ones(len(others) // 2)), len(distinct))
    wordings = pl.DataFrame({"key": distinct, "meaning": meaning, "uses": uses, "place": first})
    usual = wordings.sort("meaning", "uses", "key").unique("meaning", keep="last", maintain_order=True)

    defined = defined.with_columns(meaning=meaning[full[: defined.height]])
    senses = defined.group_by("short", "meaning").agg(pl.col("count").sum()).sort("short", "meaning")
    numbered = defined.join(senses.drop("count").with_row_index("sense"), on=["short", "meaning"])
    definitions = numbered.select("text", pl.col("sense").cast(pl.Int32))
    return Meanings(keys[usual["place"].to_numpy()], wordings["key", "meaning"], openings, senses, definitions)


def _definitions(lexicon: CorpusLexicon, census: Census, keep_apart: Collection[str]) -> pl.DataFrame:
    table = census.definitions if "acronyms" in lexicon.merging else census.definitions.clear()
    row = lexicon.index.find(table["short"])
    table = table.with_columns(
        text=pl.col("short") + WORD_BREAK + pl.col("long"),
        short=lexicon.same_word[row],
        base=lexicon.table["base"][row].str.to_lowercase(),
        letters=lexicon.table["base"][row].str.len_chars(),
        words=pl.col("long").str.count_matches(f"[{WORD_BREAK}-]+") + 1,
    )
    apart = lexicon.same_word[lexicon.table["lower"].is_in([form.lower() for form in keep_apart]).to_numpy()]
    # "Bluetooth (BLE)" is a writer's slip, not a second meaning.
    is_slip = (pl.col("words") == 1) & (pl.col("count") * (pl.col("words") >= pl.col("letters"))).sum().over(
        "short"
    ).gt(_USUAL_SHARE * pl.col("count").sum().over("short"))
    return table.filter(~is_slip & ~pl.col("short").is_in(apart.tolist()))


def _as_rows(lexicon: CorpusLexicon, phrases: pl.Series) -> list[Wording]:
    """Without the words that add nothing to a key."""
    words = phrases.explode(empty_as_null=False)
    row = lexicon.index.find(words)
    is_capitalised = matches(words, r"^\p{Lu}\p{Ll}") & lexicon.language.inflection.are_common(words.str.to_lowercase())
    row = np.where(is_capitalised, lexicon.usual[row], row)
    is_kept = ~((words == "-").to_numpy() | (matches(words, "^['’]s?$") & np.roll(lexicon.is_name[row], 1)))
    edges = bounds(is_kept)[bounds(phrases.list.len().to_numpy())].tolist()
    rows = row[is_kept].tolist()
    return [tuple(rows[start:stop]) for start, stop in pairwise(edges)]


def _keys(lexicon: CorpusLexicon, wordings: Sequence[Wording]) -> tuple[Keys, Hashes]:
    """Their keys, and those of their openings. A hyphen may stand for a space, so each part of a word opens too."""
    rows = np.fromiter(chain.from_iterable(wordings), dtype=np.intp)
    words, edges = lexicon.keys[rows], bounds(np.array([len(wording) for wording in wordings], dtype=np.intp))
    first, place = edges[owners(edges)], np.arange(len(rows))
    running = RunningKeys(words)
    parts = lexicon.index.find(lexicon.table["spelling"][rows].str.replace("-.*", ""))
    split = np.flatnonzero((parts != rows) & (parts >= 0))
    with_part = running.extended(first[split], split, lexicon.keys.hash[parts[split]])
    return words.joined(edges), np.unique(np.append(running.of(first, place + 1), with_part))


def _spelt_out(lexicon: CorpusLexicon, defined: pl.DataFrame, written: list[Wording]) -> list[Wording]:
    """So that "industrial IoT" is "industrial Internet of Things"."""
    count = pl.col("count")
    table = defined.with_row_index().with_columns(key=_keys(lexicon, written)[0].hash)
    table = table.with_columns(same=count.sum().over("short", "key"), every=count.sum().over("short"))
    usual = table.filter(pl.col("same") > 0.6 * pl.col("every"), (pl.col("letters") > 2) | (pl.col("same") > 4))
    long_form = {short: written[row] for short, row in usual["short", "index"].iter_rows()}
    short_of = lexicon.same_word.tolist()
    is_short = matches(lexicon.table["spelling"], r".\p{Lu}").tolist()
    return [
        tuple(chain.from_iterable(long_form.get(short_of[row], (row,)) if is_short[row] else (row,) for row in wording))
        for wording in written
    ]


def _other_wordings(lexicon: CorpusLexicon, census: Census) -> list[Wording]:
    """Each such wording, and after it the one that it stands for."""
    pairs = []
    if "acronyms" in lexicon.merging:
        pairs += species_wordings(census.pairs_of("species"), census.pairs_of("short species"))
    if "plurals" in lexicon.merging:
        pairs += plural_wordings(census.pairs_of("twofold"), lexicon.language.inflection.two_singulars)
    return _as_rows(lexicon, pl.Series(list(chain.from_iterable(pairs)), dtype=pl.List(pl.String)))


def _alike(lexicon: CorpusLexicon, defined: pl.DataFrame, wordings: list[Wording]) -> Iterator[tuple[int, int]]:
    """Pairs of one short form's definitions that differ only in endings, small words, one inner word or a slip."""
    rivals: defaultdict[int, list[int]] = defaultdict(list)
    for row, short in defined.with_row_index().filter(pl.col("short").is_duplicated())["index", "short"].iter_rows():
        rivals[short].append(row)
    used = sorted({word for rows in rivals.values() for row in rows for word in wordings[row]})
    bases = lexicon.language.inflection.respelt(lexicon.table["base"][used].str.to_lowercase())
    stems_of = {row: _stems(base, lexicon.language) for row, base in zip(used, bases, strict=True)}
    counts = defined["count"].to_list()
    for rows in rivals.values():
        letters = defined["base"][rows[0]]
        first: dict[tuple[str, ...], int] = {}
        uses: Counter[tuple[str, ...]] = Counter()
        for row in rows:
            stems = tuple(chain.from_iterable(stems_of[word] for word in wordings[row]))
            uses[stems] += counts[row]
            yield row, first.setdefault(stems, row)
        common = {"".join(stems): stems for stems in uses if uses[stems] >= 5}
        for stems, row in first.items():
            shorter = (stems[:place] + stems[place + 1 :] for place in range(1, len(stems) - 1))
            yield from (
                (row, first[other])
                for other in shorter
                if other in first and "".join(stem[0] for stem in other) == letters
            )
            if common and uses[stems] <= 2:
                nearest = get_close_matches("".join(stems), common, 1, _MISSPELLING_LIKENESS)
                yield from ((row, first[common[spelt]]) for spelt in nearest)


@cache
def _stems(word: str, language: Language) -> tuple[str, ...]:
    parts = re.findall(r"\w+", word)
    small, ending = language.words("function-words"), language.inflection.derivation
    return tuple(re.sub(ending, "", part) for part in parts if part not in small or len(part) == 1)
