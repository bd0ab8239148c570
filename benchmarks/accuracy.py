"""How good the terms, maps and word classes are."""

import random

import numpy as np
import polars as pl

import sublang
from benchmarks import scoring
from benchmarks.harness import DATA, documents, figure
from sublang.text.languages.en.packaged import word_list
from sublang.text.pipeline import tag
from sublang.text.shards import given
from sublang.text.tags import Tag

__all__ = ["map_terms", "networks", "other_languages", "published_terms", "tagger", "term_cut", "terms", "word_classes"]

FIELDS = ("corp", "equi", "wind")
# The best V and Q of ten starts of the CWTS reference code.
BEST = {
    "capture_recapture_800": (0.7200981, 0.203655),
    "scientometrics_1165": (0.5374734, 0.293169),
    "capture_recapture_2000": (0.4738643, 0.355871),
    "alzheimer_tau_2268": (0.3693657, 0.378465),
    "chi_5000": (0.4736194, 0.303380),
    "capture_recapture_keywords": (0.1839294, 0.604267),
}
TREEBANK = [DATA / "corpora" / "ud-english-ewt" / f"en_ewt-ud-{part}.conllu.gz" for part in ("dev", "test", "train")]


def gold_terms(name):
    return set((DATA / "corpora" / name / "gold-terms.txt").read_text(encoding="utf-8").splitlines())


def acter(field, language="en"):
    name = f"acter-{language}-{field}"
    return tag(sublang.read(documents(name))), gold_terms(name)


def tagger():
    table = sublang.read(TREEBANK[1]).table
    guessed = tag(sublang.Corpus(table.drop("token_tags")), language="en").tag
    gold = np.array([Tag[name] for name in given(table, "token_tags")])
    figure("UPOS on EWT test", 100 * (guessed == gold).mean(), least=95.0)


def terms():
    rows = []
    for field in FIELDS:
        tokens, gold = acter(field)
        table = sublang.extract_terms(tokens).ranked
        gains = [
            scoring.term_f1(sublang.extract_terms(tokens, learn_from=known).ranked, gold, known)
            - scoring.term_f1(table, gold, known)
            for known in (set(random.Random(seed).sample(sorted(gold), 100)) for seed in range(5))
        ]
        simple = scoring.term_f1(sublang.extract_terms(tokens, method="c-value-keyness").ranked, gold)
        rows.append((scoring.term_f1(table, gold), simple, np.mean(gains)))
        print("  {}: F1 {:.1f}, c-value-keyness {:.1f}, gain from 100 accepted terms {:.1f}".format(field, *rows[-1]))
    default, simple, gain = np.mean(rows, axis=0)
    figure("mean F1", default, least=50)
    figure("mean F1 of c-value-keyness", simple)
    figure("mean gain", gain, least=3)
    table = sublang.extract_terms(sublang.read(documents("scienceie"))).ranked
    figure("F1 on ScienceIE", scoring.term_f1(table, gold_terms("scienceie")), least=45)


def term_cut():
    for name in (*(f"acter-en-{field}" for field in FIELDS), "scienceie"):
        terms, gold = sublang.extract_terms(sublang.read(documents(name))), gold_terms(name)
        listed = terms.ranked.head(len(terms))
        at_cut, at_gold_size = scoring.listed_f1(listed, gold), scoring.term_f1(terms.ranked, gold)
        expected, right = 100 * listed["probability"].mean(), scoring.share_right(listed, gold)
        print(f"  {name}: {len(terms):,} listed, F1 {at_cut:.1f}, mean probability {expected:.1f}, right {right:.1f}")
        figure(f"{name}, F1 lost against the cut at gold size", at_gold_size - at_cut, most=2)
        figure(f"{name}, gap between probability and share right", abs(expected - right), most=10)


def other_languages():
    for language, least in (("fr", 40), ("nl", 46)):
        scores = []
        for field in FIELDS:
            tokens, gold = acter(field, language)
            terms = sublang.extract_terms(tokens)
            scores.append(scoring.term_f1(terms.ranked, gold))
            at_cut = scoring.listed_f1(terms.ranked.head(len(terms)), gold)
            print(f"  {language}, {field}: F1 {scores[-1]:.1f} at gold size, {at_cut:.1f} at the default cut")
        figure(f"{language}, mean F1", np.mean(scores), least=least)


def published_terms():
    """As in the 2010 paper, recall is of the right terms among the units that pass the unithood test."""
    recalls, curves = (0.2, 0.4, 0.6, 0.8, 1.0), {}
    for tokens, gold in map(acter, FIELDS):
        for method in ("plsa", "documents", "frequency"):
            table = sublang.extract_terms(tokens, method=method).ranked
            right = np.cumsum([forms[0].lower() in gold for forms in table["forms"]])
            ranks = np.searchsorted(right, np.array(recalls) * right[-1])
            curves.setdefault(method, []).append(100 * right[ranks] / (ranks + 1))
    for method, curve in curves.items():
        print(f"  {method}: precision {np.mean(curve, axis=0).round()} at recall {recalls}")


def map_terms():
    keywords = (DATA / "corpora" / "wos-bluetooth" / "keywords.txt").read_text(encoding="utf-8").splitlines()
    table = sublang.term_map(sublang.read(documents("wos-bluetooth")), terms=500).table
    precision, recall = scoring.keyword_agreement(table, keywords)
    figure("precision", precision, least=78.2)
    figure("recall", recall, least=74.5)
    fields = sublang.read(documents("tib-disciplines")).table.partition_by("label")
    general = word_list("general-nouns") | {"theory"}
    for name, own in [
        ("bluetooth", table),
        *((f["label"][0], sublang.term_map(sublang.Corpus(f)).table) for f in fields),
    ]:
        largest = own.sort("documents", descending=True)["term"].head(50)
        found = [term for term in largest if term.lower() in general]
        figure(f"general words among the 50 largest in {name} {found}", len(found), most=2, digits=0)


def networks():
    for name, (best_v, best_q) in BEST.items():
        file = DATA / "networks" / f"{name}.tsv.gz"
        v, q = scoring.layout_and_clusters(sublang.term_map(sublang.load(file)).table, file)
        figure(f"{name}, V / best", v / best_v, most=1.001, digits=4)
        figure(f"{name}, Q / best", q / best_q, least=0.995, digits=4)
    table = sublang.term_map(
        sublang.load(DATA / "networks" / "alzheimer_tau_2268.tsv.gz"), attraction=1, repulsion=0
    ).table
    published = pl.read_csv(DATA / "networks" / "alzheimer_tau_2268.terms.tsv.gz", separator="\t", quote_char=None)
    ours = table.sort(pl.col("term").cast(int))["x", "y"].to_numpy()
    gaps = np.hypot(*(ours - published["published_x", "published_y"].to_numpy()).T)
    figure("distance from the published Alzheimer map, mean", gaps.mean(), most=0.02, digits=4)
    figure("distance from the published Alzheimer map, median", np.median(gaps), digits=4)


def word_classes():
    whole, fifth = sublang.read(TREEBANK), sublang.read(TREEBANK[:2])
    many_to_one, v_measure = scoring.class_agreement(sublang.word_classes(whole, classes=50).table, TREEBANK)
    figure("many-to-one", many_to_one, least=71)
    figure("V-measure", v_measure, least=66)
    print(
        "  on a fifth: {:.1f}, {:.1f}".format(
            *scoring.class_agreement(sublang.word_classes(fifth, classes=50).table, TREEBANK[:2])
        )
    )
    print(
        "  abstraction: {:.1f}, {:.1f}".format(
            *scoring.class_agreement(sublang.word_classes(whole, method="abstraction").table, TREEBANK)
        )
    )
