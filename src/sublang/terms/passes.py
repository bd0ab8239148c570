"""Runs the three passes, and gives a row for each candidate with its counts and forms."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from functools import partial
from operator import attrgetter

import polars as pl

from sublang.corpus import Corpus
from sublang.options.terms import TermOptions
from sublang.shards.sharded import Sharded
from sublang.terms.candidates.finding import Parsed, find_candidates
from sublang.terms.candidates.gathering import common_keys
from sublang.terms.candidates.roles import word_roles
from sublang.terms.thesaurus import Thesaurus, edits_for, pairs_apart
from sublang.terms.uses.counting import Used
from sublang.terms.uses.labels import labelled
from sublang.terms.uses.matching import Matcher
from sublang.terms.uses.phrases import Phrasebook
from sublang.terms.uses.row_groups import RowGroups
from sublang.terms.uses.totals import Limits, Totals, counted, recounted, with_nesting
from sublang.terms.variants.edits import Edits
from sublang.terms.variants.vocabulary import Vocabulary, learn_vocabulary
from sublang.text.languages.grammar import Grammar
from sublang.text.pipeline import TaggedShards, tagged_shards, workplace
from sublang.text.tokens import TaggedTokens
from sublang.text.uses import Uses

_SMALL_CORPUS = 200_000  # tokens


@dataclass(frozen=True, eq=False)
class Phrases:
    """What the first two passes give. No thesaurus and no limit on terms changes it."""

    vocabulary: Vocabulary
    grammar: Grammar
    shards: Sharded[Parsed]
    count: int

    @property
    def phrasebook(self) -> Phrasebook:
        return Phrasebook(self.vocabulary, self.shards.view(attrgetter("reading")))


@dataclass(frozen=True, eq=False)
class Candidates:
    table: pl.DataFrame  # of those that are used often enough; `item` is the number that their uses have
    totals: Totals
    edits: Edits
    notes: tuple[str, ...] = ()

    @property
    def forms(self) -> pl.DataFrame:
        return self.totals.forms["item", "form", "count", "literal"]

    @property
    def shards(self) -> Sharded[Used]:
        return self.totals.shards

    @property
    def item_count(self) -> int:
        return len(self.totals.keys)

    def uses_of(self, items: pl.Series, *, but_hidden: bool = False) -> Uses:
        shards = self.shards.view(Used.shown if but_hidden else Used.located)
        return Uses(shards, self.item_count).of_items(items.to_numpy())


def find_and_count(
    source: Corpus | TaggedTokens, options: TermOptions, thesaurus: Thesaurus
) -> tuple[Phrases, Candidates]:
    place = workplace(options)

    def inputs(*more: object) -> object:
        if isinstance(source, TaggedTokens) or options.spacy_model:
            return None
        return (
            source.digest,
            options.language,
            options.method == "default",
            sorted(options.no_merge),
            sorted(options.keep_apart),
            more,
        )

    phrases = place.remembered(inputs, lambda: find_phrases(tagged_shards(source, options), options))
    phrases = replace(phrases, shards=phrases.shards.at(place))
    limits = options.least_uses(phrases.vocabulary.lexicon.tokens), options.min_documents or 1

    def remembered(work: Callable[[], Candidates], *more: object) -> Candidates:
        found = place.remembered(partial(inputs, limits, *more), work)
        return replace(found, totals=replace(found.totals, shards=found.shards.at(place)))

    unedited = partial(remembered, partial(count_phrases, phrases, options.keep_apart, limits))
    if not thesaurus.replacements:
        return phrases, unedited()
    return phrases, remembered(lambda: edited(phrases, unedited(), thesaurus, limits), thesaurus.replacements)


def find_phrases(tagged: TaggedShards, options: TermOptions) -> Phrases:
    vocabulary, surveyed = learn_vocabulary(tagged.shards, options.no_merge, options.keep_apart)
    phrasing = vocabulary.lexicon.language.phrasing
    grammar = (options.method != "default" and phrasing.published_grammar) or phrasing.grammar
    finding = partial(find_candidates, vocabulary, word_roles(vocabulary, grammar))
    parsed, counts = surveyed.keep(finding, list, step="Finding phrases")
    return Phrases(vocabulary, grammar, parsed, sum(counts))


def count_phrases(phrases: Phrases, keep_apart: Collection[str], limits: Limits) -> Candidates:
    (least_uses, least_documents), tokens = limits, phrases.vocabulary.lexicon.tokens
    edits = Edits(apart=pairs_apart(phrases.phrasebook, keep_apart))
    # The tagger may miss some uses of a term, but hardly half of them.
    least_fits = 1 if tokens < _SMALL_CORPUS else max((least_documents + 1) // 2, least_uses - least_uses // 4)
    keys = edits.apart.added_to(common_keys(phrases.shards, phrases.count, least_fits))
    totals = counted(phrases.shards, Matcher(phrases.vocabulary, keys, edits), phrases.grammar.head_first, limits)
    return Candidates(_named(phrases, totals, edits), totals, edits)


def edited(phrases: Phrases, found: Candidates, thesaurus: Thesaurus, limits: Limits) -> Candidates:
    """Only the terms that the thesaurus names are counted again."""
    edits, notes = edits_for(phrases.phrasebook, thesaurus, found.edits.apart)
    matcher = Matcher(phrases.vocabulary, edits.wanted, edits)
    totals = recounted(found.totals, matcher, phrases.grammar.head_first, limits)
    return Candidates(_named(phrases, totals, edits).sort("key"), totals, edits, notes)


def _named(phrases: Phrases, totals: Totals, edits: Edits) -> pl.DataFrame:
    labels = labelled(phrases.vocabulary.lexicon, phrases.grammar, totals.forms, totals.keys, edits.apart.new)
    table = with_nesting(totals, edits.renames).hstack(labels.drop("item"))
    renamed = (
        pl.col("key").replace_strict(edits.labels, default=None, return_dtype=pl.String)
        if edits.labels
        else pl.lit(None, pl.String)
    )
    return _one_to_a_label(table.with_columns(term=pl.coalesce(renamed, "term"), named=renamed.is_not_null()))


def _one_to_a_label(table: pl.DataFrame) -> pl.DataFrame:
    """A rare reading of a phrase, which has no spelling of its own, is not listed."""
    is_first = pl.col("item") == pl.col("item").sort_by("named", "frequency", "key").last().over("term")
    rivals = table.filter(RowGroups(table.select("term")).is_shared()).filter(~is_first)["item"]
    return table.filter(pl.col("term").is_not_null(), ~pl.col("item").is_in(rivals.implode()))
