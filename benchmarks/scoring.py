"""The rules by which results are scored against data that people labelled."""

import gzip
import re
from collections import Counter

import numpy as np
from scipy.spatial.distance import pdist
from sklearn.metrics import v_measure_score
from sklearn.metrics.cluster import contingency_matrix


def ranked_forms(table):
    return table["forms"].explode().str.to_lowercase().unique(maintain_order=True).to_list()


def term_f1(table, gold, without=frozenset()):
    """Each form takes a rank. At as many ranks as there are gold terms, precision, recall and F1 are equal."""
    wanted = gold - without
    forms = [form for form in ranked_forms(table) if form not in without]
    return 100 * len(wanted.intersection(forms[: len(wanted)])) / len(wanted)


def listed_f1(table, gold):
    """Of the whole list, as it is written."""
    forms = ranked_forms(table)
    return 200 * len(gold.intersection(forms)) / (len(forms) + len(gold))


def share_right(table, gold):
    """A term is right if any of its forms was marked."""
    return 100 * np.mean([any(form.lower() in gold for form in forms) for forms in table["forms"].to_list()])


def plain_keyword(phrase):
    text = " ".join(re.sub(r"\(.*?\)", "", phrase.lower()).replace("-", " ").split())
    for ending, singular in ((r"(?<=\S\S)ies$", "y"), (r"(ss|x|ch|sh)es$", r"\1"), (r"(\S\S[^sui ])s$", r"\1")):
        text, changed = re.subn(ending, singular, text)
        if changed:
            break
    return text


def keyword_agreement(table, keyword_lines):
    """The share of map terms that two papers chose as a keyword, and of the 200 commonest keywords on the map."""
    papers = Counter(key for line in keyword_lines for key in {*map(plain_keyword, line.split(";"))} - {""})
    names = [{*map(plain_keyword, [term, *forms[:5]])} for term, forms in table["term", "forms"].iter_rows()]
    commonest = {key for key, _ in sorted(papers.items(), key=lambda pair: (-pair[1], pair[0]))[:200]}
    precision = np.mean([max(papers[key] for key in own) > 1 for own in names])
    return 100 * precision, len(commonest & set().union(*names)) / 2


def layout_and_clusters(table, network_file):
    """V and Q, from the network file itself. Nodes are named by their numbers."""
    first, second, count = np.loadtxt(network_file).T
    first, second = first.astype(int), second.astype(int)
    ordered = table.sort(table["term"].cast(int))
    places, clusters = ordered["x", "y"].to_numpy(), ordered["cluster"].to_numpy()
    totals = np.bincount(np.append(first, second), np.tile(count, 2))
    strength = count * totals.sum() / (totals[first] * totals[second])
    squares = ((places[first] - places[second]) ** 2).sum(axis=1)
    inside = strength[clusters[first] == clusters[second]].sum()
    v = np.average(squares, weights=strength) / pdist(places).mean() ** 2
    return v, (inside - (np.bincount(clusters) ** 2).sum() / 2) / strength.sum()


def class_agreement(table, treebanks):
    """Many-to-one accuracy and V-measure against the Penn tags, over tokens."""
    class_of = dict(table["word", "class"].fill_null(0).iter_rows())
    rows = [line.split("\t") for path in treebanks for line in gzip.decompress(path.read_bytes()).decode().split("\n")]
    found, tags = zip(*((class_of.get(row[1].lower(), 0), row[4]) for row in rows if row[0].isdigit()), strict=True)
    return 100 * contingency_matrix(tags, found).max(axis=0).sum() / len(tags), 100 * v_measure_score(tags, found)
