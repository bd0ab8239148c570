import math
import random
import statistics
from collections import Counter
from itertools import combinations
from pathlib import Path

import invented
import numpy as np
import polars as pl
import pytest

import sublang
from sublang.errors import LimitError, OptionError, TooLittleTextError
from sublang.formats.newick import newick
from sublang.outputs import report_of
from sublang.stats.trees import Tree, consensus_tree, ward_tree

texts = sublang.Corpus.from_texts
WORKED = texts(["a " * 6 + "b " * 2 + "c " * 2, "a " * 5 + "b " * 4 + "c", "a " * 4 + "b " * 3 + "c " * 3])


@pytest.mark.parametrize(
    ("distance", "expected"),
    [("cosine", [1.5, 1.5, 1.5]), ("burrows", [4 / 3, 4 / 3, 4 / 3]), ("eder", [12 / 3, 13 / 3, 11 / 3])],
)
def test_a_worked_example(distance, expected):
    """The z-scores are (1, -1, 0), (0, 1, -1) and (-1, 0, 1). Eder's weights are 4/3, 3/3 and 2/3."""
    result = sublang.distances(WORKED, distance=distance)
    assert result.frequencies.rows() == [("a", 60, 50, 40), ("b", 20, 40, 30), ("c", 20, 10, 30)]
    assert result.matrix[np.triu_indices(3, 1)] == pytest.approx(expected)


@pytest.mark.parametrize(("unit", "size", "culling"), [("word", 1, 0), ("word", 2, 50), ("character", 3, 100)])
def test_against_plain_counting(unit, size, culling):
    draw = random.Random(size)
    vocabulary = ["".join(draw.choices("abé", k=draw.randint(1, 4))) for _ in range(40)]
    words = [draw.choices(vocabulary, k=draw.randint(150, 300)) for _ in range(6)]
    units = [own if unit == "word" else "␣".join(own) + "␣" for own in words]
    gap = " " if unit == "word" else ""
    counts = [Counter(gap.join(own[k : k + size]) for k in range(len(own) - size + 1)) for own in units]
    total = sum(counts, Counter())
    kept = [word for word in total if 100 * sum(word in own for own in counts) >= culling * 6]
    chosen = sorted(kept, key=lambda word: (-total[word], word))[:15]
    rates = [[own[word] / own.total() for own in counts] for word in chosen]
    z = np.array([[(rate - statistics.mean(row)) / statistics.stdev(row) for rate in row] for row in rates]).T
    corpus = texts([", 12 ".join(own).upper() for own in words])
    result = sublang.distances(corpus, unit=unit, ngram=size, culling=culling, frequent_words=15)
    assert result.frequencies["word"].to_list() == chosen
    for a, b in combinations(range(6), 2):
        cosine = z[a] @ z[b] / math.hypot(*z[a]) / math.hypot(*z[b])
        assert result.table[a, b + 1] == result.table[b, a + 1] == pytest.approx(1 - cosine)


@pytest.mark.parametrize("seed", range(5))
def test_ward_updates_the_distances_themselves(seed):
    square = np.triu(np.random.default_rng(seed).random((9, 9)), 1)
    square += square.T
    groups, joins = [frozenset([k]) for k in range(9)], {}
    apart = {frozenset([a, b]): square[min(a), min(b)] for a, b in combinations(groups, 2)}
    while len(groups) > 1:
        a, b = min(combinations(groups, 2), key=lambda pair: apart[frozenset(pair)])
        joins[a | b], groups = apart[frozenset([a, b])], [own for own in groups if own not in (a, b)]
        for c in groups:
            both = sum(len(own | c) * apart[frozenset([own, c])] for own in (a, b))
            apart[frozenset([a | b, c])] = (both - len(c) * joins[a | b]) / len(a | b | c)
        groups.append(a | b)
    tree = ward_tree(square)
    assert {frozenset(tree.leaves[node]): tree.heights[node] for node in tree.branches} == pytest.approx(joins)


def tree_of(*joins):
    return Tree([(), (), (), (), *joins], [0, 0, 0, 0, 1, 2, 4])


def test_a_consensus_keeps_what_more_than_half_have():
    ladder, pairs = tree_of((0, 1), (4, 2), (5, 3)), tree_of((0, 1), (2, 3), (4, 5))
    other = tree_of((0, 2), (4, 1), (5, 3))
    assert newick(consensus_tree([other, pairs, ladder], 0.5), "abcd") == "(((a,b)0.6667,c)0.6667,d)1;\n"
    assert newick(consensus_tree([pairs, ladder], 0.5), "abcd") == "((a,b)1,c,d)1;\n"
    assert newick(consensus_tree([other, pairs, ladder], 0.7), "abcd") == "(a,b,c,d)1;\n"
    assert newick(consensus_tree([pairs, ladder], 1), "abcd") == "((a,b)1,c,d)1;\n"


def test_newick_quotes_names_and_halves_heights():
    written = newick(tree_of((0, 1), (2, 3), (4, 5)), ["A_b", "O'Neill (1)", "猫", "x:y;\nz"])
    assert written == "((A_b:0.5,'O''Neill (1)':0.5):1.5,(猫:1,'x:y; z':1):1);\n"


def test_support_is_the_share_of_dendrograms_with_the_branch():
    corpus = invented.novels(3, 200)
    result = sublang.distances(corpus, frequent_words=24, consensus_from=8, consensus_step=4)
    each = [sublang.distances(corpus, frequent_words=words).dendrogram["texts"] for words in range(8, 25, 4)]
    votes = Counter(frozenset(branch) for tree in each for branch in tree.to_list()[:-1])
    found = {frozenset(branch): support for branch, support in result.consensus["texts", "support"].rows()}
    assert found == {branch: count / 5 for branch, count in votes.items() if count >= 3} != {}


def test_the_order_of_texts_changes_no_distance():
    corpus = invented.novels(3, 300)
    one, other = (sublang.distances(own) for own in (corpus, sublang.Corpus(corpus.table.reverse())))
    assert one.matrix == pytest.approx(other.matrix[::-1, ::-1])
    assert one.nearest["same_author"].all()


@pytest.mark.parametrize(("options", "word"), [({}, "の"), ({"ngram": 2}, "寺の"), ({"unit": "character"}, "寺")])
def test_japanese(options, word):
    result = sublang.distances(invented.japanese(12), by="field", **options)
    assert word in result.frequencies["word"]
    assert result.nearest["same_author"].mean() > 0.8


def test_samples_are_no_neighbours_of_their_own_text():
    corpus = texts([invented.work("Author A", words, words) for words in (900, 600, 50)], title=["x", "y", "z"])
    result = sublang.distances(corpus, sample_words=200, samples=2)
    assert result.texts["text", "words"].rows() == [("x_1", 200), ("x_2", 200), ("y_1", 200), ("y_2", 200)]
    assert all(text[0] != other[0] for text, other in result.neighbours["text", "other_text"].rows())
    assert "fewer than 200 words: z." in result.notes[0]
    assert sublang.distances(corpus.of_rows([0]), sample_words=200).nearest.height >= 3


def test_any_names_make_a_table_and_stay_text(open_page):
    titles = ["text", "Same", "same", "<img src=x>", "^a.*$", "word", "long " * 90]
    corpus = texts([invented.work("Author A", 100, seed) for seed in range(7)], title=titles)
    result = sublang.distances(corpus)
    assert result.table.columns[:5] == ["text", "text (2)", "Same", "same (2)", "<img src=x>"]
    sublang.save(result, "d.html", "d.xlsx")
    page = open_page("d.html", width=380)
    assert page.locator("img").count() == 0 and "<img src=x>" in page.locator("figure").first.text_content()
    assert page.locator("figure").first.evaluate("figure => figure.scrollWidth <= figure.clientWidth + 1")


@pytest.mark.parametrize(
    ("given", "options", "error", "says"),
    [
        (["a b", "b b a", "12 ..."], {}, TooLittleTextError, "3 or more texts"),
        (["a b"] * 3, {}, TooLittleTextError, "equally often"),
        (["a b", "c d", "e f"], {"culling": 100}, TooLittleTextError, "Lower `culling`"),
        (["a b", "c d", "e f"], {"ngram": 3}, TooLittleTextError, "longer texts"),
        (["a b", "c d", "e f"], {"sample_words": 3}, TooLittleTextError, "Lower `sample_words`"),
        (["a b"] * 501, {}, LimitError, "501 texts"),
        (["a b " * 501], {"sample_words": 2}, LimitError, "501 samples"),
        ([], {}, TooLittleTextError, "3 or more texts"),
        (["a"], {"samples": 2}, OptionError, "goes with `sample_words`"),
        (["a"], {"consensus_from": 950}, OptionError, "3 to 100 trees"),
        (["a"], {"consensus_strength": 0.4}, OptionError, "from 0.5 to 1"),
    ],
)
def test_refusals(given, options, error, says):
    with pytest.raises(error, match=says):
        sublang.distances(texts(given), **options)


def test_the_findings_pass_over_a_text_with_no_author():
    table = invented.novels(3, 600).table
    table = table.with_columns(author=pl.when(pl.col("title") != "Tale 0").then("author"))
    summary = report_of(sublang.distances(sublang.Corpus(table)), False).summary
    assert f"for all of the {table.height - 1} that can be checked" in summary and "every author" in summary
    assert "“Tale 0” has no author given, and the nearest known text is by “Author A”" in summary
    summary = report_of(sublang.distances(sublang.Corpus(table), sample_words=200, samples=2), False).summary
    assert "Of the 2 with no author given, the largest number (2) lie nearest to a text by “Author A”" in summary


def test_the_table_picks_the_tree(run):
    sublang.save(invented.novels(2, 300), "in.csv")
    run("distances", "in.csv", "-o", "d.nwk", "-o", "d.svg", "-o", "d.csv")
    run("distances", "in.csv", "--table", "consensus", "-o", "c.nwk")
    run("distances", "in.csv", "--table", "consensus", "-o", "c.svg")
    assert "'Tale 0':" in Path("d.nwk").read_text() and "('Tale 0','Tale 1')1" in Path("c.nwk").read_text()
    assert "Cluster analysis" in Path("d.svg").read_text() and "Bootstrap consensus" in Path("c.svg").read_text()
    assert Path("d.csv").read_text().startswith("text,Tale 0,Tale 1,")
    assert "no tree" in run("distances", "in.csv", "--table", "pairs", "-o", "p.nwk", status=2).err
    assert not Path("p.nwk").exists()
