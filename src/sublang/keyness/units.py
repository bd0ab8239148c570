"""The words, terms or kanji of a corpus, counted by group."""

from dataclasses import dataclass
from functools import partial

import numpy as np
import polars as pl
from scipy import sparse

from sublang.arrays import Ints, bounds, encode, find, matches, owners, ranges
from sublang.corpus import Corpus, passage
from sublang.corpus.texts import Texts
from sublang.options.groups import CompareOptions
from sublang.options.reading import LanguageOptions
from sublang.options.terms import TermOptions
from sublang.shards.sharded import Sharded
from sublang.tables import Sum
from sublang.terms.extraction import terms_of
from sublang.terms.ranking.termhood import STANDS_ALONE
from sublang.text.concordance import Spans
from sublang.text.languages import Language, language_of
from sublang.text.main_language import choose_language
from sublang.text.pipeline import split_shards, workplace
from sublang.text.scripts import IDEOGRAPH
from sublang.text.spelling import folded
from sublang.text.tokens import TaggedTokens, Tokens, corpus_of, title_ends
from sublang.text.uses import Located, Uses

Found = tuple[Tokens, Spans, pl.Series]  # a span's `item` is its place among these names


@dataclass(frozen=True, eq=False)
class Units:
    shards: Sharded[Found]

    def by_group(self, members: sparse.csr_array) -> tuple[pl.Series, sparse.csr_array, sparse.csr_array]:
        """The units in order, and group × unit: their uses, and the documents that have them."""
        table = Sum("group", "name").of(self.shards.map(partial(_by_group, members), step="Counting words"))
        names = table["name"].unique().sort()
        places, shape = (table["group"].to_numpy(), find(table["name"], names)), (members.shape[1], len(names))
        counts, having = (
            sparse.coo_array((table[name].to_numpy(), places), shape).tocsr() for name in ("count", "documents")
        )
        return names, counts, having

    def examples(self, members: sparse.csr_array, group: Ints, names: pl.Series, most: int) -> pl.DataFrame:
        """Sentences for each pair of a group and a unit. A pair's place is its `item`."""
        column, sought = encode(names)
        pairs = np.full((members.shape[1], len(sought)), -1, dtype=np.int32)
        pairs[group, column] = np.arange(len(names))
        return Uses(self.shards.view(partial(_in_groups, members, sought, pairs)), len(names)).kept().examples(most)


def _own_rows(members: sparse.csr_array, tokens: Tokens) -> sparse.csr_array:
    return members[tokens.first_document : tokens.first_document + len(tokens.corpus)]


def _by_group(members: sparse.csr_array, shard: Found) -> pl.DataFrame:
    tokens, spans, names = shard
    counts, groups = (
        tokens.count_matrix(spans.start, spans.item, len(names)),
        sparse.csr_array(_own_rows(members, tokens).T),
    )
    uses, having = ((groups @ own).sorted_indices().tocoo() for own in (counts, counts > 0))
    return pl.DataFrame(
        {"group": uses.row.astype(np.int32), "name": names[uses.col], "count": uses.data, "documents": having.data}
    )


def _in_groups(members: sparse.csr_array, sought: pl.Series, pairs: Ints, shard: Found) -> Located:
    tokens, spans, names = shard
    column = find(names, sought).astype(np.int32).take(spans.item)
    rows = np.flatnonzero(column >= 0)
    groups, document = _own_rows(members, tokens), owners(tokens.document_bounds).take(spans.start.take(rows))
    sizes = np.diff(groups.indptr).take(document)
    use, group = np.repeat(rows, sizes), groups.indices.take(ranges(groups.indptr.take(document), sizes))
    pair = pairs.take(group * len(sought) + column.take(use))
    use = use.compress(pair >= 0)
    return tokens, Spans(spans.start.take(use), spans.length.take(use), pair.compress(pair >= 0))


def units_of(source: Corpus | Tokens, unit: str, options: CompareOptions) -> Units:
    corpus = corpus_of(source)
    texts = corpus.store.cut().at(workplace(options))
    if unit == "kanji":
        return Units(texts.view(_kanji))
    if unit == "term":
        shared = options.given(LanguageOptions)
        chosen = TermOptions(
            min_documents=2, thesaurus=options.thesaurus, executor=options.executor, cache=options.cache, **shared
        )
        terms = terms_of(source if isinstance(source, TaggedTokens) else corpus, chosen)
        rows = np.flatnonzero(terms.are(STANDS_ALONE & (pl.col("general_words") < 1)))
        return Units(terms.uses_of(rows).shards.view(partial(_named, terms.ranked["term"][rows])))
    language = None if options.keep_stop_words else language_of(choose_language(source, options).language)
    words = partial(words_of, language)
    return Units((Sharded.of([source]) if isinstance(source, Tokens) else split_shards(corpus, options)).view(words))


def _named(names: pl.Series, shard: Located) -> Found:
    return *shard, names


def words_of(language: Language | None, tokens: Tokens) -> Found:
    """Word forms in lower case, without the function words of the `language`. Numbers and marks are not words."""
    number, names = encode(folded(tokens.spellings))
    is_word = matches(names, r"\p{L}") & ~matches(names, r"://|@")
    if language:
        is_word &= ~names.is_in(list(language.words("function-words"))).to_numpy()
    item = np.where(is_word[number], number, -1).astype(np.int32).take(tokens.word)
    start = np.flatnonzero(item >= 0)
    return tokens, Spans(start.astype(np.int32), np.ones(len(start), dtype=np.uint8), item.take(start)), names


def _kanji(texts: Texts) -> Found:
    """Each character is a token."""
    table = texts.table.select(pl.col("title", "text").str.normalize("NFKC"))
    passages = table.select(passage()).to_series()
    codes, word = np.unique(
        np.frombuffer(passages.str.join("").item().encode("utf-32-le"), np.uint32), return_inverse=True
    )
    names, edges = pl.Series(map(chr, codes.tolist()), dtype=pl.String), bounds(passages.str.len_chars().to_numpy())
    sentences = np.union1d(edges, np.flatnonzero(matches(names, "[。\n]")[word]) + 1)
    offset = (np.arange(len(word)) - edges[owners(edges)]).astype(np.uint32)
    tokens = Tokens(
        Corpus(table), names, word, offset, sentences, edges, title_ends(table["title"]), first_document=texts.first
    )
    start = np.flatnonzero(matches(names, IDEOGRAPH)[word]).astype(np.int32)
    return tokens, Spans(start, np.ones(len(start), dtype=np.uint8), word[start]), names
