"""A shard as the vocabulary reads it, so that any run of its tokens has a key."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import polars as pl

from sublang.arrays import Bools, Hashes, Ints, bounds, distinct, matches, pair_keys, ranges
from sublang.terms.variants.census import Surveyed
from sublang.terms.variants.compounds import PARTED_ENDING
from sublang.terms.variants.definitions import LONGEST_DEFINITION
from sublang.terms.variants.keys import Keys, RunningKeys
from sublang.terms.variants.vocabulary import Vocabulary
from sublang.text.concordance import Spans, outermost
from sublang.text.tags import Tag, among
from sublang.text.tokens import TaggedTokens

ASIDE = -1
_NOTHING = -1


@dataclass(frozen=True, eq=False)
class Reading:
    tokens: TaggedTokens
    word: Ints  # each token's row in the lexicon, in its usual case where its own says nothing
    telling: Bools
    silent: Ints  # tokens that add nothing to a key
    short_forms: Spans  # `item` is the meaning
    long_forms: Spans  # likewise; they do not overlap
    reworded: Spans  # those that have another key than their words give, and each "(LF)" as an ASIDE
    defining: Ints  # the short forms in "long form (LF)"


def read(vocabulary: Vocabulary, shard: Surveyed) -> Reading:
    lexicon, meanings, tokens = vocabulary.lexicon, vocabulary.meanings, shard.tokens
    row = lexicon.index.find(tokens.spellings).astype(np.int32)
    word = row.take(tokens.word)
    blurred = np.flatnonzero(~shard.telling)
    word[blurred] = lexicon.usual.take(word.take(blurred))
    silent = silent_tokens(tokens.spellings, tokens.word, tokens.offset, lexicon.is_name.take(word), lexicon.merging)
    units, text = vocabulary.units, _literal_text(word, silent)
    start: Ints = np.flatnonzero(vocabulary.opens_wording.take(text))
    start, stop, place = units.find_from(text, start, meanings.wording_set, meanings.opening_set, LONGEST_DEFINITION)
    written_out = Spans(start, (stop - start).astype(np.uint8), meanings.wordings["meaning"].to_numpy()[place])
    written_out = written_out[are_whole(tokens, silent, start, stop)]
    short_forms, defining = _short_forms(vocabulary, shard, row, word, written_out)

    text = _with_meanings(vocabulary, text, short_forms)
    differs = _keys_of_runs(units, text, written_out.start, written_out.length) != meanings.keys.hash[written_out.item]
    long_forms = outermost(written_out)
    long_forms = long_forms[long_forms.start >= np.append([0], long_forms.stop[:-1])]
    odd = np.sort(written_out.start[differs])
    holds_odd = np.searchsorted(odd, long_forms.start) < np.searchsorted(odd, long_forms.stop)
    reworded = Spans.joined([long_forms[holds_odd], _asides(tokens, long_forms, defining)])
    reworded = reworded[np.argsort(reworded.start)]
    return Reading(tokens, word, shard.telling, silent, short_forms, long_forms, reworded, defining)


def silent_tokens(spellings: pl.Series, word: Ints, offset: Ints, is_name: Bools, merging: frozenset[str]) -> Ints:
    """A hyphen that joins two tokens, and the 's of a name, which writers often leave out."""
    if "spacing" not in merging:
        return np.zeros(0, dtype=np.intp)
    mark = np.flatnonzero(matches(spellings, "^(?:-|['’]s?)$").take(word[1:])) + 1
    mark = mark[offset[mark - 1] + spellings[word[mark - 1]].str.len_chars().to_numpy() == offset[mark]]
    own, before = spellings[word[mark]], spellings[word[mark - 1]]
    joins = (own == "-").to_numpy()
    is_owner = is_name[mark - 1] & (own.str.ends_with("s") | before.str.ends_with("s")).to_numpy()
    silent: Ints = mark[np.where(joins, offset.take(mark + 1, mode="clip") == offset[mark] + 1, is_owner)]
    return silent


def are_whole(tokens: TaggedTokens, silent: Ints, start: Ints, stop: Ints) -> Bools:
    """Whether each run stays in one sentence, and has a word at each end."""
    is_bad_end = among(tokens.tag, Tag.X) if tokens.language != "und" else np.zeros(len(tokens), dtype=bool)
    is_bad_end[silent] = True
    is_bad_start = is_bad_end.take(start) | matches(tokens.spellings, PARTED_ENDING).take(tokens.word.take(start))
    sentence, last = tokens.sentence_numbers, stop - 1
    whole: Bools = (sentence.take(start) == sentence.take(last)) & ~is_bad_start & ~is_bad_end.take(last)
    return whole


def _literal_text(word: Ints, silent: Ints) -> Ints:
    """Each token's place in the vocabulary's `units`."""
    text = word.copy()
    text[silent] = _NOTHING
    return text


def _with_meanings(vocabulary: Vocabulary, text: Ints, spans: Spans) -> Ints:
    text = text.copy()
    text[ranges(spans.start, spans.length)] = _NOTHING
    text[spans.start] = np.where(spans.item == ASIDE, _NOTHING, len(vocabulary.lexicon) + spans.item)
    return text


def _keys_of_runs(units: Keys, text: Ints, start: Ints, length: Ints) -> Hashes:
    """For a few runs, this is less work than running keys of the whole text."""
    return units[text.take(ranges(start, length))].joined(bounds(length)).hash


def _short_forms(
    vocabulary: Vocabulary, shard: Surveyed, row: Ints, word: Ints, written_out: Spans
) -> tuple[Spans, Ints]:
    """The uses that have a meaning, and those among them that stand in a definition."""
    lexicon, senses, tokens = vocabulary.lexicon, vocabulary.short_forms.senses, shard.tokens
    is_short = np.zeros(len(lexicon), dtype=bool)
    is_short[senses["short"].to_numpy()] = True
    use = np.flatnonzero(is_short.take(lexicon.same_word).take(word))
    # Where case says nothing, OF is "of" and "As" is "as".
    used = distinct(tokens.word[use])
    written, spelling = tokens.spellings[used], np.searchsorted(used, tokens.word[use])
    is_common = lexicon.language.inflection.are_common(written.str.to_lowercase())[spelling]
    has_capital = matches(written, r"\p{Lu}")[spelling]
    use = use[~is_common | (shard.telling[use] & has_capital)]
    document, short = tokens.document_of(use), lexicon.same_word[word[use]]
    pairs, first, pair = np.unique(pair_keys(document, short), return_index=True, return_inverse=True)

    defining = np.sort(shard.definitions.short)
    sense = vocabulary.meanings.sense_of(tokens.spellings[tokens.word[shard.definitions.short]], shard.long_forms)
    sense = sense[np.argsort(shard.definitions.short, kind="stable")]
    is_valid = (sense >= 0) & np.isin(defining, use, kind="table")
    defining, own = defining[is_valid], senses["meaning"].to_numpy()[sense[is_valid]]
    defined_pair = pair[np.searchsorted(use, defining)]
    meaning = np.full(len(pairs), -1, dtype=np.int32)
    meaning[defined_pair[::-1]] = own[::-1]
    rest = first[meaning < 0]
    known = pair_keys(tokens.document_of(written_out.start), written_out.item)
    meaning[meaning < 0] = vocabulary.short_forms.read(
        tokens, lexicon.same_word[row], document[rest], short[rest], known
    )
    item = meaning[pair]
    item[np.searchsorted(use, defining)] = own
    return Spans(use, np.ones(len(use), dtype=np.uint8), item)[item >= 0], distinct(defining)


def _asides(tokens: TaggedTokens, long_forms: Spans, defining: Ints) -> Spans:
    """With these passed over, "Bluetooth Low Energy (BLE) beacon" is a use of "BLE beacon"."""
    defining = defining[np.isin(defining - 1, long_forms.stop, kind="table") & (defining < len(tokens) - 1)]
    start = defining[tokens.spellings[tokens.word[defining + 1]].is_in([")", "]", "）"]).to_numpy()] - 1
    is_inside = np.zeros(len(tokens), dtype=bool)
    is_inside[ranges(long_forms.start, long_forms.length)] = True
    start = start[~(is_inside[start] | is_inside[start + 1] | is_inside[start + 2])]
    return Spans(start, np.full(len(start), 3, dtype=np.uint8), np.full(len(start), ASIDE))


@dataclass(frozen=True, eq=False)
class KeyedText:
    """A reading's keys. They take much room, so they are made again for each pass."""

    vocabulary: Vocabulary
    reading: Reading

    @cached_property
    def literal(self) -> RunningKeys:
        """With short forms as they are written."""
        return RunningKeys(self.vocabulary.units[_literal_text(self.reading.word, self.reading.silent)])

    @cached_property
    def by_meaning(self) -> RunningKeys:
        """With short forms spelt out, and each meaning in its usual wording."""
        return RunningKeys(
            self.vocabulary.units[_with_meanings(self.vocabulary, self._spelt_out, self.reading.reworded)]
        )

    def by_word(self, tokens: Ints) -> RunningKeys:
        """Just these tokens, with short forms spelt out."""
        return RunningKeys(self.vocabulary.units[self._spelt_out.take(tokens)])

    @cached_property
    def _spelt_out(self) -> Ints:
        reading = self.reading
        return _with_meanings(self.vocabulary, _literal_text(reading.word, reading.silent), reading.short_forms)

    @cached_property
    def _bad_edges(self) -> tuple[Bools, Bools]:
        """Where a run that starts, and one that stops, would have only part of a rewording, or end in an aside."""
        reworded = self.reading.reworded
        starts = np.zeros(len(self.reading.word) + 1, dtype=bool)
        starts[ranges(reworded.start + 1, reworded.length - 1)] = True
        stops, asides = starts.copy(), reworded[reworded.item == ASIDE]
        starts[asides.start] = stops[asides.stop] = True
        return starts, stops

    def cuts_rewording(self, start: Ints, stop: Ints) -> Bools:
        starts, stops = self._bad_edges
        cuts: Bools = starts.take(start) | stops.take(stop)
        return cuts

    def keys(self, start: Ints, stop: Ints) -> Hashes:
        keys = self.by_meaning.of(start, stop)
        if len(cut := np.flatnonzero(self.cuts_rewording(start, stop))):
            by_word = _keys_of_runs(self.vocabulary.units, self._spelt_out, start[cut], stop[cut] - start[cut])
            keys[cut] = self.vocabulary.meanings.usual_wording(by_word)
        return keys
