"""Which semantic field each word belongs to."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np
import polars as pl
from scipy import sparse

from sublang.arrays import Bools, Ints, encode, find, matches
from sublang.errors import SublangError
from sublang.terms.uses.phrases import Phrasebook
from sublang.text.concordance import Spans
from sublang.text.languages import language_of
from sublang.text.languages.en import LANGUAGE as ENGLISH
from sublang.text.languages.en import packaged
from sublang.text.languages.en.lemmas import base_forms
from sublang.text.spelling import folded
from sublang.text.tags import Tag
from sublang.text.tokens import TaggedTokens, Tokens

_NOUNS = (
    "Tops act animal artifact attribute body cognition communication event feeling food group location motive object "
    "person phenomenon plant possession process quantity relation shape state substance time"
)
_VERBS = (
    "body change cognition communication competition consumption contact creation emotion motion perception "
    "possession social stative weather"
)
FIELDS = [*(f"noun.{name}" for name in _NOUNS.split()), *(f"verb.{name}" for name in _VERBS.split())]


@dataclass(frozen=True)
class Lexicon:
    """The user's own fields, each with its words. A word that ends in * stands for all that start so."""

    fields: Mapping[str, Collection[str]]

    def __repr__(self) -> str:
        return f"<Lexicon: {len(self.fields):,} fields, {sum(map(len, self.fields.values())):,} words>"


@dataclass(frozen=True, eq=False)
class FieldWords:
    """A text's count in a field is `counts @ membership`."""

    fields: list[str]
    words: pl.Series
    tokens: Tokens
    uses: Spans  # a span's `item` is its place in `words`
    membership: sparse.csr_array  # word × field

    @cached_property
    def counts(self) -> sparse.csr_array:
        """Text × word."""
        return self.tokens.count_matrix(self.uses.start, self.uses.item, len(self.words))


@cache
def _usual_senses() -> pl.DataFrame:
    """Each noun's and verb's commonest sense that is not a name."""
    senses = packaged.wordnet_senses().filter(pl.col("pos").is_in(["n", "v"]), ~pl.col("name"))
    senses = senses.filter(
        ~pl.col("lemma").is_in(list(ENGLISH.words("function-words"))), pl.col("lemma").str.len_chars() > 1
    )
    return senses.unique(["lemma", "pos"], keep="first", maintain_order=True)


def field_of_tokens(tokens: TaggedTokens) -> Ints:
    """By tag and lemma; -1 for a stop word, a name, or a word that is no noun or verb."""
    table = np.full((len(Tag), len(tokens.lemmas)), -1, dtype=np.int8)
    for tag, pos in ((Tag.NOUN, "n"), (Tag.VERB, "v")):
        senses = _usual_senses().filter(pl.col("pos") == pos)
        table[tag] = np.append(find(senses["field"], pl.Series(FIELDS)), [-1])[find(tokens.lemmas, senses["lemma"])]
    fields: Ints = table[tokens.tag, tokens.lemma]
    fields[_only_look_like_nouns(tokens)] = -1
    return fields


def _only_look_like_nouns(tokens: TaggedTokens) -> Bools:
    """Function words that were tagged as nouns: "does" is seldom deer, "'tis" no note and "'twill" no cloth."""
    written = folded(tokens.spellings)
    is_function_word = written.is_in([*ENGLISH.words("function-words"), "tis"]).to_numpy()[tokens.word]
    follows_apostrophe = np.roll(matches(written, "^['’‘]$")[tokens.word], 1)
    is_elided = follows_apostrophe & matches(written, "^(?:twill|em)$")[tokens.word]
    found: Bools = (tokens.tag == Tag.NOUN) & (is_function_word | is_elided)
    return found


def by_tag_and_lemma(tokens: TaggedTokens) -> FieldWords:
    field = field_of_tokens(tokens)
    used = np.flatnonzero(field >= 0)
    word = 2 * tokens.lemma[used] + (tokens.tag[used] == Tag.VERB)
    field_of = np.full(2 * len(tokens.lemmas), -1)
    field_of[word] = field[used]
    rows = np.flatnonzero(field_of >= 0)
    names = tokens.lemmas.gather(np.arange(len(field_of)) // 2)
    return FieldWords(
        FIELDS, names, tokens, _single_words(used, word), _membership(rows, field_of[rows], len(names), FIELDS)
    )


def by_every_sense(tokens: Tokens) -> FieldWords:
    """As in Pavlyshenko (2016), a word in any form counts in every field that lists it, whatever its tag."""
    number, forms = encode(folded(tokens.spellings))
    bases = [(row, pos, lemma) for row, form in enumerate(forms) for pos in "nv" for lemma in base_forms(form, pos)]
    listed = pl.DataFrame(bases, {"row": pl.Int64, "pos": pl.String, "lemma": pl.String}, orient="row")
    pairs = listed.join(packaged.wordnet_senses(), on=["lemma", "pos"]).select("row", "field").unique()
    membership = _membership(pairs["row"].to_numpy(), find(pairs["field"], pl.Series(FIELDS)), len(forms), FIELDS)
    return FieldWords(FIELDS, forms, tokens, _single_words(np.arange(len(tokens)), number[tokens.word]), membership)


def by_lexicon(tokens: TaggedTokens, lexicon: Lexicon) -> FieldWords:
    """A word counts if its form or its lemma is listed. A phrase counts in any of its variants."""
    form, forms = encode(folded(tokens.spellings))
    pair = form[tokens.word].astype(np.int64) * len(tokens.lemmas) + tokens.lemma
    pairs = pl.Series(pair).unique().sort().to_numpy()
    written, lemmas = forms.gather(pairs // len(tokens.lemmas)), tokens.lemmas.gather(pairs % len(tokens.lemmas))
    found = [_single_words(np.arange(len(tokens)), np.searchsorted(pairs, pair))]
    entries = [folded(pl.Series(list(words), dtype=pl.String)) for words in lexicon.fields.values()]
    listed, segment = pl.concat(entries).unique(maintain_order=True), language_of(tokens.language).writing.segment
    phrases = listed.filter(segment(listed)["token_words"].list.len() > 1 if segment else listed.str.contains(" "))
    phrases = phrases.filter(~phrases.str.ends_with("*")) if segment else phrases
    if len(phrases):
        uses, item = Phrasebook.of(tokens.in_shards()).find(phrases.to_list())
        first = np.unique(item, return_index=True)[1]
        spans = uses.spans_in(tokens)
        found.append(Spans(spans.start, spans.length, len(pairs) + first[spans.item]))
    written, lemmas = pl.concat([written, phrases]), pl.concat([lemmas, phrases])
    columns = []
    for words in entries:
        is_listed = written.is_in(words.implode()) | lemmas.is_in(words.implode())
        starts = words.filter(words.str.contains(r".\*$")).str.strip_suffix("*")
        if len(starts):
            is_listed |= written.str.contains(f"^(?:{'|'.join(starts.str.escape_regex())})")
        columns.append(is_listed.to_numpy())
    if not np.any(columns):
        raise SublangError(
            "None of the lexicon's words occurs in these texts. Check that its columns are field and word."
        )
    return FieldWords(
        list(lexicon.fields), lemmas, tokens, Spans.joined(found), sparse.csr_array(np.column_stack(columns) * 1.0)
    )


def _single_words(start: Ints, word: Ints) -> Spans:
    return Spans(start.astype(np.int32), np.ones(len(start), dtype=np.uint8), word.astype(np.int32))


def _membership(words: Ints, fields: Ints, size: int, names: list[str]) -> sparse.csr_array:
    return sparse.csr_array((np.ones(len(words)), (words, fields)), shape=(size, len(names)))
