"""A thesaurus has only its own terms counted again, which must give what counting everything would."""

import random

import invented
import numpy as np
import pytest

import sublang
from sublang.options.terms import TermOptions
from sublang.terms import passes
from sublang.terms.thesaurus import Thesaurus
from sublang.terms.uses import totals
from sublang.terms.uses.matching import Matcher
from sublang.text.uses import Uses

WORDS = "tide wave gauge sensor net network buoy drift data base database".split()
PHRASES = [*WORDS, "tide gauge", "tide gauge network", "wave sensor", "TGN", "WS", "drifts slowly", "a name in no text"]


def random_corpus(chance):
    def phrase():
        words = chance.choices([*WORDS, "TGN", "WS", "coastal", "tide gauge"], k=chance.randint(1, 3))
        return chance.choice([" ", " ", "-"]).join(words) + chance.choice(["", "s"])

    frames = [
        "The {} of the {} drifts slowly.",
        "We moved a {} to the {}.",
        "A tide gauge network (TGN) {} has a {}.",
        "The wave sensor (WS) is a {} with a {}.",
    ]
    texts = [" ".join(chance.choice(frames).format(phrase(), phrase()) for _ in range(4)) for _ in range(40)]
    return sublang.Corpus.from_texts(texts)


def random_thesaurus(chance):
    order = chance.sample(PHRASES, 6)
    return {label: chance.choice(["", label, *order[at + 1 :]]) for at, label in enumerate(order[:4])}


def described(table, counts):
    items = table["item"].to_numpy()
    views = (counts.shards.view(view) for view in (totals.Used.located, totals.Used.shown))
    places = [Uses(view, len(counts.keys)).of_items(items).positions().rows() for view in views]
    forms = table["item", "key"].join(counts.forms, on="item", maintain_order="left_right")
    return table.drop("item").rows(), forms.drop("item").rows(), places


@pytest.mark.parametrize("seed", range(6))
def test_counting_the_edited_terms_again_is_counting_everything(seed):
    chance, limits, compared = random.Random(seed), (1 + seed % 3, 1 + seed % 2), 0
    options = TermOptions(language="en", keep_apart=["buoys"] if seed % 2 else ())
    phrases = passes.find_phrases(passes.tagged_shards(random_corpus(chance), options), options)
    unedited = passes.count_phrases(phrases, options.keep_apart, limits)
    for _ in range(5):
        try:
            found = passes.edited(phrases, unedited, Thesaurus(random_thesaurus(chance)), limits)
        except sublang.SublangError:  # A circle, through two variants of one term.
            continue
        edits, compared = found.edits, compared + 1
        keys = np.setdiff1d(np.append(edits.renames(unedited.totals.keys), edits.wanted), np.zeros(1, np.uint64))
        whole = totals.counted(phrases.shards, Matcher(phrases.vocabulary, keys, edits), False, limits)
        assert described(found.table, found.totals) == described(passes._named(phrases, whole, edits), whole)
    assert compared >= 3


def test_an_edit_with_a_warm_cache_counts_only_its_terms_and_gives_the_cold_result(monkeypatch):
    corpus, sizes, count_uses = invented.corpus(), set(), totals.count_uses
    thesauri = [{"aspirin": ""}, {"aspirin": "", "quasar": "black hole"}, {"tractor": "Farm machine"}]
    cold = [sublang.extract_terms(corpus, thesaurus=thesaurus, all=True).table for thesaurus in thesauri]
    sublang.extract_terms(corpus, cache=True)

    def noting(matcher, *rest):
        sizes.add(len(matcher.keys))
        return count_uses(matcher, *rest)

    monkeypatch.setattr(totals, "count_uses", noting)
    for thesaurus, table in 2 * list(zip(thesauri, cold, strict=True)):
        assert sublang.extract_terms(corpus, thesaurus=thesaurus, all=True, cache=True).table.equals(table)
    assert sizes == {0, 1}
