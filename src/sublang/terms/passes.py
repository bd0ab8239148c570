"""Runs the three passes, and gives a row for each candidate with its counts and forms."""

from dataclasses import dataclass
from functools import partial
from operator import attrgetter

import polars as pl

from sublang.parallel import Sharded
from sublang.tables import Sum
from sublang.terms.candidates import patterns
from sublang.terms.candidates.finding import FIT_COLUMNS, find_candidates
from sublang.terms.candidates.gathering import gather_candidates
from sublang.terms.candidates.word_roles import word_roles
from sublang.terms.options import TermOptions
from sublang.terms.thesaurus import Thesaurus, edits_for
from sublang.terms.uses.counting import Used, added, count_uses
from sublang.terms.uses.forms import form_table
from sublang.terms.uses.labels import labelled
from sublang.terms.uses.matching import Matcher
from sublang.terms.uses.phrases import Phrasebook
from sublang.terms.variants.edits import Edits
from sublang.terms.variants.vocabulary import learn_vocabulary
from sublang.text.tokens import TaggedTokens
from sublang.text.uses import Uses

_SMALL_CORPUS = 200_000  # tokens


@dataclass(frozen=True, eq=False)
class Candidates:
    table: pl.DataFrame  # of those that are used often enough; `item` is the number that their uses have
    forms: pl.DataFrame
    shards: Sharded[Used]
    item_count: int
    phrasebook: Phrasebook
    grammar: patterns.Grammar
    edits: Edits
    notes: tuple[str, ...]

    def uses_of(self, items: pl.Series, *, but_hidden: bool = False) -> Uses:
        shards = self.shards.view(Used.shown if but_hidden else Used.located)
        return Uses(shards, self.item_count).of_items(items.to_numpy())


def find_and_count(tokens: Sharded[TaggedTokens], options: TermOptions, thesaurus: Thesaurus) -> Candidates:
    vocabulary, surveyed = learn_vocabulary(tokens, options.no_merge, options.keep_apart)
    lexicon = vocabulary.lexicon
    is_plain = options.method != "default" and lexicon.is_english
    grammar = patterns.NOUN_PHRASES if is_plain else patterns.grammar_of(lexicon.language)
    finding = partial(find_candidates, vocabulary, word_roles(vocabulary, grammar))
    parsed, fits = surveyed.keep(finding, Sum(*FIT_COLUMNS).of, step="Finding phrases")

    phrasebook = Phrasebook(vocabulary, parsed.view(attrgetter("reading")))
    edits, notes = edits_for(phrasebook, thesaurus, options.keep_apart)
    # The tagger may miss some uses of a term, but hardly half of them.
    least = max(options.least_uses, options.min_documents)
    table = gather_candidates(fits, edits, 1 if lexicon.tokens < _SMALL_CORPUS else (least + 1) // 2)
    del fits
    keys = table["key"].to_numpy()
    counting = partial(count_uses, Matcher(vocabulary, keys, edits), grammar.head_first)
    shards, counts = parsed.keep(counting, added, step="Counting phrases")
    table = table.hstack(counts).with_row_index("item")

    is_common = (counts["frequency"].to_numpy() >= options.least_uses) & (
        counts["documents"].to_numpy() >= options.min_documents
    )
    forms = form_table(lexicon, shards, is_common)
    table = table.filter(is_common).hstack(labelled(lexicon, grammar, forms, keys, edits.apart.new).drop("item"))
    renamed = (
        pl.col("key").replace_strict(edits.labels, default=None, return_dtype=pl.String)
        if edits.labels
        else pl.lit(None, pl.String)
    )
    table = table.with_columns(term=pl.coalesce(renamed, "term"), named=renamed.is_not_null())
    return Candidates(_one_to_a_label(table), forms, shards, len(keys), phrasebook, grammar, edits, notes)


def _one_to_a_label(table: pl.DataFrame) -> pl.DataFrame:
    """A rare reading of a phrase, which has no spelling of its own, is not listed."""
    is_first = pl.col("item") == pl.col("item").sort_by("named", "frequency", "key").last().over("term")
    rivals = table.filter(pl.col("term").is_duplicated()).filter(~is_first)["item"]
    return table.filter(pl.col("term").is_not_null(), ~pl.col("item").is_in(rivals.implode()))
