"""Decides which words count as the same word in a term."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import polars as pl
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from sublang.arrays import Bools, Hashes, Ints, encode, find, matches, owners, place_of
from sublang.errors import OptionError
from sublang.terms import acronyms
from sublang.terms.keys import WordKeys, american
from sublang.text import packaged
from sublang.text.concordance import Spans
from sublang.text.lemmas import noun_lemma
from sublang.text.spelling import folded, plain
from sublang.text.splitting import split_words
from sublang.text.tags import Kind
from sublang.text.tokens import TaggedTokens

MERGES = ("plurals", "spacing", "spelling", "acronyms")
_BLOCK = 2_000_000


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """Token `i` counts as the word `unit[i]`: its spelling or, for an acronym, the long form that it stands for.

    Units are numbered as the spellings are, with the long forms after them.
    """

    tokens: TaggedTokens
    merging: frozenset[str]
    bases: pl.Series  # each spelling's singular, in lower case unless it is an acronym that looks like a word
    keys: WordKeys
    unit: Ints
    definitions: Spans
    defining_tokens: Ints
    long_forms: Spans  # a place where each unit past the spellings is written out
    same_meaning: dict[int, int]  # from the key of a rarer wording of an acronym's long form to the usual one

    @cached_property
    def lower(self) -> pl.Series:
        return folded(self.tokens.spellings)

    @cached_property
    def same_word(self) -> Ints:
        """For each unit, a number below the count of units that it shares with its variants."""
        return np.unique(self.keys.hash, return_inverse=True)[1].astype(np.int32)

    def are_general(self, kind: str) -> Bools:
        """For each spelling, whether it is one of the `nouns` or `modifiers` that every field uses."""
        language = self.tokens.language
        # English adjectives do not agree with their nouns, and are listed as they are written.
        words = self.lower if (kind, language) == ("modifiers", "en") else self.bases
        return words.is_in(packaged.general_words(kind, language)).to_numpy()

    def span_keys(self, spans: Spans) -> Hashes:
        return self.keys.of_spans(self.unit, spans.start, spans.length).hash

    def keys_of(self, phrases: Sequence[str]) -> Hashes:
        """The key that each phrase, as a user would type it, has in this corpus."""
        return self._read(phrases)[0]

    def _read(self, phrases: Sequence[str]) -> tuple[Hashes, int]:
        """Their keys, and the most tokens that one may have, with its acronyms written out."""
        words = split_words(pl.Series(phrases, dtype=pl.String))
        lower = folded(words.spellings)
        commonest = np.argsort(-self.tokens.counts, kind="stable")
        _, distinct = encode(self.lower.gather(commonest))
        by_lower = np.append(commonest[self.lower.gather(commonest).is_first_distinct().to_numpy()], -1)
        known = find(words.spellings, self.tokens.spellings)
        # WHO is not "who", unless the whole list is typed in capitals.
        is_acronym = matches(words.spellings, r"^\p{Lu}{2,4}$") & (packaged.lexicon().find(lower) >= 0)
        is_acronym &= not (" ".join(phrases).isupper() and max(map(len, phrases)) > 4)
        known = np.where((known >= 0) | is_acronym, known, by_lower[find(lower, distinct)])
        guessed = lower
        if self.tokens.language == "en" and "plurals" in self.merging:
            guessed = pl.Series([noun_lemma(word, seen={}) for word in plain(words.spellings)], dtype=pl.String)
        keys = self.keys.followed_by(word_keys(words.spellings.zip_with(pl.Series(is_acronym), guessed), self.merging))
        unit = np.where(known >= 0, self._usual_unit[known], len(self.keys.hash) + np.arange(len(known)))
        lengths = np.diff(words.document_bounds)
        result = np.zeros(len(phrases), dtype=np.uint64)
        result[lengths > 0] = keys.of_spans(
            unit[words.word], words.document_bounds[:-1][lengths > 0], lengths[lengths > 0]
        ).hash
        spelt_out = np.concatenate([np.ones(len(self.bases)), self.long_forms.length, np.ones(len(known))])
        pieces = np.maximum(spelt_out[unit], 1 + words.spellings.str.count_matches("-").to_numpy() * 2)
        return result, int(np.bincount(owners(words.document_bounds), pieces[words.word]).max(initial=0))

    @cached_property
    def _usual_unit(self) -> Ints:
        """What each spelling stands for, where that is the same nearly everywhere."""
        usual = np.arange(len(self.bases) + 1)
        read = np.flatnonzero(self.unit >= len(self.bases))
        counts = pl.DataFrame({"word": self.tokens.word[read], "unit": self.unit[read]}).group_by("word", "unit").len()
        totals = self.tokens.counts[counts["word"].to_numpy()]
        counts = counts.filter(counts["len"].to_numpy() > 0.8 * totals)
        usual[counts["word"].to_numpy()] = counts["unit"].to_numpy()
        return usual

    def keys_apart(self, forms: Collection[str]) -> Hashes:
        """For each form, a key that no other form shares."""
        written = folded(pl.Series([" ".join(form.split()) for form in forms], dtype=pl.String))
        return ~WordKeys.of(written, ignoring=()).hash

    def find(self, phrases: Sequence[str]) -> Spans:
        """Where these phrases occur, in any variant and with any tags. Variants share the first one's number."""
        keys, longest = self._read(phrases)
        number_of: dict[int, int] = {}
        for number, key in enumerate(keys.tolist()):
            number_of.setdefault(key, number)
        for key, number in list(number_of.items()):
            number_of.setdefault(self.same_meaning.get(key, key), number)
        number_of = {
            rare: number_of[usual] for rare, usual in self.same_meaning.items() if usual in number_of
        } | number_of
        # One more, for a word that is elsewhere written as two.
        spans = self.search(np.array(list(number_of), dtype=np.uint64), min(longest + 1, 255))
        return Spans(spans.start, spans.length, np.array(list(number_of.values()), dtype=np.int32)[spans.item])

    def search(self, keys: Hashes, longest: int, prefixes: Hashes | None = None) -> Spans:
        """Every run of up to `longest` tokens in a sentence that has one of these distinct keys.

        It is faster with the `prefixes`, the keys of each phrase's first words.
        """
        tokens, parts = self.tokens, []
        is_solid = self.keys.shift != 1  # A hyphen has no letters, and may only stand inside a phrase.
        can_start = is_solid if prefixes is None else np.isin(self.keys.hash, prefixes)
        for first in range(0, len(tokens), _BLOCK):
            start = np.arange(first, min(first + _BLOCK, len(tokens)), dtype=np.int32)
            start = start[can_start[self.unit[start]]]
            key = np.zeros(len(start), dtype=np.uint64)
            for step in range(longest):
                if step:
                    goes_on = ~tokens.opens_sentence.take(start + step, mode="wrap")
                    start, key = start[goes_on], key[goes_on]
                key = self.keys.extended(key, self.unit[start + step])
                if step and prefixes is not None:
                    goes_on = place_of(key, prefixes) >= 0
                    start, key = start[goes_on], key[goes_on]
                item = place_of(key, keys)
                hit = np.flatnonzero((item >= 0) & is_solid[self.unit[start + step]])
                parts.append(Spans(start[hit], np.full(len(hit), step + 1, dtype=np.uint8), item[hit]))
        spans = Spans.joined(parts)
        return spans[np.lexsort((spans.length, spans.start))]


def build_vocabulary(
    tokens: TaggedTokens, *, no_merge: Collection[str] = (), keep_apart: Collection[str] = ()
) -> Vocabulary:
    if unknown := set(no_merge) - set(MERGES):
        raise OptionError(f"'{min(unknown)}' is not a kind of merge. The kinds are: {', '.join(MERGES)}.")
    merging = frozenset(MERGES) - set(no_merge) - (set() if tokens.language == "en" else {"spelling"})
    bases = _bases(tokens) if "plurals" in merging else folded(tokens.spellings)
    definitions, defining = acronyms.find_definitions(tokens)
    bases = _with_acronyms_apart(tokens, bases, definitions.item)
    keys = word_keys(bases, merging)
    vocabulary = Vocabulary(tokens, merging, bases, keys, tokens.word, definitions, defining, definitions[:0], {})
    if "acronyms" not in merging:
        return vocabulary
    apart = bases.filter(vocabulary.lower.is_in([form.lower() for form in keep_apart]))
    return _reading_acronyms(vocabulary, definitions[~bases.is_in(apart.implode()).to_numpy()[definitions.item]])


def word_keys(bases: pl.Series, merging: Collection[str]) -> WordKeys:
    return WordKeys.of(american(bases) if "spelling" in merging else bases, ignoring=merging)


def _bases(tokens: TaggedTokens) -> pl.Series:
    """Each spelling's lemma as a noun or, in languages where those agree, as an adjective."""
    lemma = tokens.lemma_table[:, Kind.NOUN]
    if tokens.language != "en":
        lemma = np.where(lemma >= 0, lemma, tokens.lemma_table[:, Kind.ADJECTIVE])
    return folded(tokens.spellings).scatter(np.flatnonzero(lemma >= 0), tokens.lemmas.gather(lemma[lemma >= 0]))


def _with_acronyms_apart(tokens: TaggedTokens, bases: pl.Series, defined: Ints) -> pl.Series:
    """AIDS, LED and SET are not the words that they spell."""
    spellings = tokens.spellings
    in_headings = np.bincount(tokens.word[tokens.in_heading], minlength=len(spellings))
    is_acronym = matches(spellings, r"^\p{Lu}{2,4}s?$") & (2 * in_headings < tokens.counts)
    is_acronym[defined] = matches(spellings.gather(defined), r"^\p{Lu}+s?$")
    capitals = spellings.str.strip_suffix("s")
    is_word = packaged.lexicon().find(capitals.str.to_lowercase()) >= 0
    apart = capitals.is_in(capitals.filter(is_acronym & is_word).implode())
    return capitals.zip_with(apart, bases)


def _reading_acronyms(vocabulary: Vocabulary, definitions: Spans) -> Vocabulary:
    tokens, word = vocabulary.tokens, vocabulary.tokens.word
    # By key, so that Wi-Fi and WiFi are one acronym.
    acronym_of = vocabulary.same_word
    long_forms = vocabulary.keys.of_spans(word, definitions.start, definitions.length)
    lower = american(vocabulary.lower)

    def stems(letters: int) -> Hashes:
        cut = lower.str.replace_all(rf"(\p{{L}}{{{letters}}})\p{{L}}+", "${1}").str.strip_suffix("s")
        return WordKeys.of(cut).of_spans(word, definitions.start, definitions.length).hash

    table = pl.DataFrame(
        {
            "acronym": acronym_of[definitions.item],
            "letters": vocabulary.bases.str.len_chars().gather(definitions.item),
            "document": tokens.document_of(definitions.start),
            "words": definitions.length,
            "key": long_forms.hash,
            # "Signal strength indicator" and "signal strength indication" are one meaning of one acronym.
            "stem": np.where(definitions.length > 1, stems(5), stems(10)),
        }
    ).with_row_index("row")
    table = table.with_columns(uses=pl.len().over("acronym", "key"), row=pl.col("row").first().over("acronym", "key"))
    usual_row = pl.col("row").sort_by("uses", "row", descending=[True, False]).first()
    table = table.with_columns(stem=pl.col("stem").first().over("row")).with_columns(
        meaning=usual_row.over("acronym", "stem")
    )

    is_defined = np.zeros(len(acronym_of), dtype=bool)
    is_defined[table["acronym"].to_numpy()] = True
    used = np.flatnonzero(is_defined[acronym_of][word])
    uses = pl.DataFrame({"acronym": acronym_of[word[used]], "document": tokens.document_of(used)})
    local, general = acronyms.readings(table, np.bincount(uses.unique()["acronym"], minlength=len(acronym_of)))
    meaning = (
        uses.join(
            local.select("acronym", "document", "meaning"),
            on=["acronym", "document"],
            how="left",
            maintain_order="left",
        )
        .join(general.select("acronym", otherwise="meaning"), on="acronym", how="left", maintain_order="left")
        .select(pl.coalesce("meaning", "otherwise").cast(pl.Int32).fill_null(-1))
        .to_series()
        .to_numpy()
    )
    unit = word.copy()
    unit[used[meaning >= 0]] = len(vocabulary.bases) + meaning[meaning >= 0]
    return replace(
        vocabulary,
        keys=vocabulary.keys.followed_by(long_forms),
        unit=unit,
        long_forms=definitions,
        same_meaning=_usual_wordings(long_forms.hash, table["meaning"].to_numpy()),
    )


def _usual_wordings(keys: Hashes, meaning: Ints) -> dict[int, int]:
    """Wordings that share a meaning, through whichever acronyms, all go to the commonest of them."""
    distinct, number, counts = np.unique(keys, return_inverse=True, return_counts=True)
    pairs = sparse.coo_array((np.ones(len(keys)), (number, number[meaning])), (len(distinct), len(distinct)))
    table = pl.DataFrame({"key": distinct, "count": counts, "group": connected_components(pairs, directed=False)[1]})
    table = table.select("key", usual=pl.col("key").sort_by("count", "key").last().over("group"))
    return dict(table.filter(pl.col("key") != pl.col("usual")).iter_rows())
