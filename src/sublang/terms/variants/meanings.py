"""What short forms stand for, and which wordings are one meaning."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

import numpy as np
import polars as pl

from sublang.arrays import Hashes, Index, Ints, KeySet, bounds, changes, components, encode, matches, owners
from sublang.terms.variants.alike import alike_definitions
from sublang.terms.variants.census import WORD_BREAK, Census
from sublang.terms.variants.keys import Keys, Renames, RunningKeys
from sublang.terms.variants.lexicon import CorpusLexicon
from sublang.terms.variants.other_wordings import plural_wordings, species_wordings
from sublang.terms.variants.wordings import Wordings

_USUAL_SHARE = 0.8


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
    pair = np.arange(0, len(others), 2)
    keys, openings = _keys(lexicon, Wordings.joined(spelt_out, others.take(pair + 1), written, others.take(pair)))
    distinct, first, node = np.unique(keys.hash, return_index=True, return_inverse=True)
    full, shorter = node.reshape(2, -1)
    alike = alike_definitions(lexicon, defined, spelt_out)
    ends = np.append(shorter, full[alike[:, 0]]), np.append(full, full[alike[:, 1]])
    meaning = components(*ends, len(distinct))
    uses = np.bincount(full, np.append(defined["count"].to_numpy(), np.ones(len(pair))), len(distinct))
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


def _as_rows(lexicon: CorpusLexicon, phrases: pl.Series) -> Wordings:
    """Without the words that add nothing to a key."""
    number, words = encode(phrases.explode(empty_as_null=False))
    row = lexicon.index.find(words)
    is_capitalised = matches(words, r"^\p{Lu}\p{Ll}") & lexicon.language.inflection.are_common(words.str.to_lowercase())
    row = np.where(is_capitalised, lexicon.usual[row], row)[number]
    is_genitive = matches(words, "^['’]s?$")[number] & np.roll(lexicon.is_name[row], 1)
    is_kept = ~((words == "-").to_numpy()[number] | is_genitive)
    return Wordings(row[is_kept], bounds(is_kept)[bounds(phrases.list.len().to_numpy())])


def _keys(lexicon: CorpusLexicon, wordings: Wordings) -> tuple[Keys, Hashes]:
    """Their keys, and those of their openings. A hyphen may stand for a space, so each part of a word opens too."""
    rows, edges = wordings.rows, wordings.edges
    words = lexicon.keys[rows]
    first, place = edges[owners(edges)], np.arange(len(rows))
    running = RunningKeys(words)
    spellings = lexicon.table["spelling"].gather(rows)
    split = np.flatnonzero(spellings.str.contains("-", literal=True).to_numpy())
    parts = lexicon.index.find(spellings.gather(split).str.split_exact("-", 0).struct[0])
    split, parts = split[parts >= 0], parts[parts >= 0]
    with_part = running.extended(first[split], split, lexicon.keys.hash[parts])
    openings = np.sort(np.append(running.of(first, place + 1), with_part))
    return words.joined(edges), openings[changes(openings)]


def _spelt_out(lexicon: CorpusLexicon, defined: pl.DataFrame, written: Wordings) -> Wordings:
    """So that "industrial IoT" is "industrial Internet of Things"."""
    count = pl.col("count")
    table = defined.with_row_index().with_columns(key=lexicon.keys[written.rows].joined(written.edges).hash)
    table = table.with_columns(same=count.sum().over("short", "key"), every=count.sum().over("short"))
    usual = table.filter(pl.col("same") > 0.6 * pl.col("every"), (pl.col("letters") > 2) | (pl.col("same") > 4))
    usual = usual.unique("short", keep="last")
    long_form = np.full(len(lexicon), -1)
    long_form[usual["short"].to_numpy()] = usual["index"].to_numpy()
    own = long_form[lexicon.same_word[written.rows]]
    at = np.flatnonzero(own >= 0)
    at = at[matches(lexicon.table["spelling"].gather(written.rows[at]), r".\p{Lu}")]
    return written.replaced(at, written.take(own[at]))


def _other_wordings(lexicon: CorpusLexicon, census: Census) -> Wordings:
    """Each such wording, and after it the one that it stands for."""
    pairs = []
    if "acronyms" in lexicon.merging:
        pairs += species_wordings(census.pairs_of("species"), census.pairs_of("short species"))
    if "plurals" in lexicon.merging:
        pairs += plural_wordings(census.pairs_of("twofold"), lexicon.language.inflection.two_singulars)
    return _as_rows(lexicon, pl.Series(list(chain.from_iterable(pairs)), dtype=pl.List(pl.String)))
