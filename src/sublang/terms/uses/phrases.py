"""Phrases as a user types them: which terms they name, and where those are used."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
import polars as pl

from sublang.arrays import Bools, Hashes, Ints, KeySet
from sublang.shards.sharded import Sharded
from sublang.tables import Sum
from sublang.terms.uses.matching import LONGEST_USE, Matcher
from sublang.terms.variants.census import Surveyed
from sublang.terms.variants.edits import Edits, keys_as_written
from sublang.terms.variants.keys import Keys
from sublang.terms.variants.reading import KeyedText, Reading, are_whole, read, silent_tokens
from sublang.terms.variants.typed_words import typed_words
from sublang.terms.variants.vocabulary import Vocabulary, learn_vocabulary
from sublang.text.languages import Language
from sublang.text.tokens import TaggedTokens
from sublang.text.uses import Located, Uses

_LONGEST_PHRASE = 120


def named_readings(readings: pl.DataFrame) -> pl.DataFrame:
    """For each `literal` key, the `key` that it names, given the `count` of its uses that are read as each.

    A phrase names what it mostly means. A short form that is read no one way in most uses names only itself.
    """
    count = pl.col("count")
    is_unread = (pl.col("key") == pl.col("literal")) & pl.col("is_word")
    is_most = 2 * count > count.sum().over("literal")
    return readings.sort(is_most, is_unread, "count", "key").unique("literal", keep="last")


@dataclass(frozen=True, eq=False)
class Phrasebook:
    """Looks phrases up in a corpus."""

    vocabulary: Vocabulary
    readings: Sharded[Reading]

    @classmethod
    def of(cls, tokens: Sharded[TaggedTokens]) -> "Phrasebook":
        return cls.read_with(*learn_vocabulary(tokens))

    @classmethod
    def read_with(cls, vocabulary: Vocabulary, surveyed: Sharded[Surveyed]) -> "Phrasebook":
        return cls(vocabulary, surveyed.view(partial(read, vocabulary)).kept(step="Reading acronyms"))

    def keys_of(self, phrases: Sequence[str]) -> Hashes:
        """The key of the term that each names; 0 for one with no words."""
        return self.looked_up(phrases)[0]

    def looked_up(self, phrases: Sequence[str]) -> tuple[Hashes, Bools, Ints]:
        """Each phrase's key, whether it is in the texts as typed, and its number of tokens."""
        literal, usual, lengths = typed_keys(self.vocabulary, phrases)
        return *_named(literal, usual, self._readings(literal, lengths)), lengths

    def _readings(self, literal: Hashes, lengths: Ints) -> pl.DataFrame:
        """Each phrase that is in the texts as typed: its `literal` key, each `key` that it is read as, the `count`."""
        count = partial(_count_readings, self.vocabulary, KeySet(np.unique(literal)), _longest(lengths))
        table = Sum("literal", "key").of(self.readings.map(count, step="Looking up phrases"))
        return table.with_columns(is_word=pl.col("literal").is_in(pl.Series(literal[lengths == 1]).implode()))

    def find(self, phrases: Sequence[str], edits: Edits | None = None) -> tuple[Uses, Ints]:
        """The uses of these phrases in any variant, and each phrase's item. Variants share one."""
        named, _, lengths = self.looked_up(phrases)
        return self._found(named, lengths, edits)

    def find_one(self, phrase: str, edits: Edits) -> tuple[Uses, int]:
        """Its uses, and how often it is written where it may mean something else."""
        literal, usual, lengths = typed_keys(self.vocabulary, [phrase])
        readings = self._readings(literal, lengths)
        named = _named(literal, usual, readings)[0]
        return self._found(named, lengths, edits)[0], int(readings.filter(pl.col("key") != named[0])["count"].sum())

    def _found(self, named: Hashes, lengths: Ints, edits: Edits | None) -> tuple[Uses, Ints]:
        keys, item = np.unique(edits.renames(named) if edits else named, return_inverse=True)
        matcher = Matcher(self.vocabulary, keys, edits or Edits(), _longest(lengths))
        return Uses(self.readings.view(partial(_located, matcher)), len(keys)), item

    def are_used(self, phrases: Sequence[str]) -> Bools:
        uses, item = self.find(phrases)
        return uses.documents()[item] > 0


def _located(matcher: Matcher, reading: Reading) -> Located:
    return reading.tokens, matcher.uses(KeyedText(matcher.vocabulary, reading))


def _named(literal: Hashes, usual: Hashes, readings: pl.DataFrame) -> tuple[Hashes, Bools]:
    """The key that each phrase names, and whether it is in the texts as typed."""
    named = named_readings(readings)
    place = KeySet(named["literal"].to_numpy()).place_of(literal)
    row = np.where(place >= 0, place, named.height + np.arange(len(literal)))
    return np.append(named["key"].to_numpy(), usual)[row], place >= 0


def _longest(lengths: Ints) -> int:
    # One more, for a word that is elsewhere written as two.
    return int(np.clip(lengths.max(initial=0) + 1, LONGEST_USE, _LONGEST_PHRASE))


def _count_readings(vocabulary: Vocabulary, sought: KeySet, longest: int, reading: Reading) -> pl.DataFrame:
    text = KeyedText(vocabulary, reading)
    start, stop, _ = text.literal.find(sought, longest)
    whole = are_whole(reading.tokens, reading.silent, start, stop)
    start, stop = start[whole], stop[whole]
    table = pl.DataFrame({"literal": text.literal.of(start, stop), "key": text.keys(start, stop)})
    return table.group_by("literal", "key").agg(count=pl.len().cast(pl.Int64))


def typed_keys(vocabulary: Vocabulary, phrases: Sequence[str]) -> tuple[Hashes, Hashes, Ints]:
    """Each phrase's key as written, its key with short forms read in their usual sense, and its number of tokens."""
    lexicon, meanings = vocabulary.lexicon, vocabulary.meanings
    words = typed_words(phrases, lexicon.language)
    all_capitals = " ".join(phrases).isupper() and max(map(len, phrases), default=0) > 4
    row, keys = lexicon.typed(words.spellings, words.lemmas, all_capitals=all_capitals)
    row, keys = row[words.word], keys[words.word]
    is_name = np.append(lexicon.is_name, False)[row]
    silent = silent_tokens(words.spellings, words.word, words.offset, is_name, lexicon.merging)
    keys.hash[silent], keys.size[silent] = 0, 0
    literal = keys.joined(words.edges).hash

    count = pl.col("count")
    usual = meanings.senses.filter(2 * count > count.sum().over("short"))
    meaning = np.full(len(lexicon) + 1, -1)
    meaning[usual["short"].to_numpy()] = usual["meaning"].to_numpy()
    meaning = meaning[np.append(lexicon.same_word, [-1])[row]]
    spelt_out: Keys = keys.followed_by(meanings.keys)[np.where(meaning < 0, np.arange(len(keys)), len(keys) + meaning)]
    return literal, meanings.usual_wording(spelt_out.joined(words.edges).hash), np.diff(words.edges)


def keys_apart(forms: Sequence[str], language: Language) -> Hashes:
    """For each form, a key that no other form shares."""
    if not forms:
        return np.zeros(0, dtype=np.uint64)
    words = typed_words(forms, language)
    return ~keys_as_written(words.spellings)[words.word].joined(words.edges).hash
