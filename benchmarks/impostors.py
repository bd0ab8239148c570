"""How often `resembles_none` marks strangers and known authors. Every method of attribution shares the check."""

from collections import defaultdict
from dataclasses import replace

import numpy as np

import sublang
from benchmarks.harness import documents, figure
from sublang.classify.catalogue import method_for
from sublang.classify.methods import commonest
from sublang.classify.strangers import check
from sublang.classify.strangers.background import Background, packaged
from sublang.classify.tiles import Tiles, examples_of
from sublang.groups import Groups

__all__ = ["strangers"]

DRAWS = {2: 14, 3: 12, 10: 12}


def strangers():
    """The background is built anew for each draw, without the known authors and the strangers. Then as packaged."""
    table = sublang.read(documents("gutenberg-14-authors")).table.sort("label", "title")
    style, groups = method_for(method="style"), Groups.of(table["label"])
    stream, author = style.stream(table["text"]), groups.first
    examples = examples_of(style, stream, groups, np.arange(table.height))
    # No background would choose a rarer pair, and the draws are much quicker without them.
    pairs = commonest(examples.features["pairs"], examples.work, 40_000)

    def lighter(own):
        return replace(own, features={**own.features, "pairs": own.features["pairs"].aligned(pairs)})

    examples, tests = lighter(examples), {}
    for words in (500, 2000):
        samples, work = stream.tiled(words, most=12, exact=True)
        tests[f"{words} words"] = lighter(Tiles.of(style, samples)), work
    tests["whole works"] = lighter(Tiles.cut(style, stream, *style.training_tiles(stream))), np.arange(table.height)

    draw = np.random.default_rng(2016)
    for count, draws in DRAWS.items():
        marked = defaultdict(list)
        for _ in range(draws):
            known, unknown, others = np.split(draw.permutation(len(groups)), [count, count + (1 if count > 3 else 3)])
            rebuilt = Background.of(examples[np.flatnonzero(np.isin(author[examples.work], others))])
            for works, background in ((1, rebuilt), (2, rebuilt), (6, rebuilt), (6, packaged())):
                learned = np.concatenate([draw.permutation(np.flatnonzero(author == own))[:works] for own in known])
                arrays = check.fit_tiles(examples[np.flatnonzero(np.isin(examples.work, learned))], background)
                case = f"{count} authors, {works} works each" + ", packaged" * (background is not rebuilt)
                for size, (tiles, work) in tests.items():
                    for who, writers in (("strangers", unknown), ("known", known)):
                        rows = np.flatnonzero(np.isin(author[work], writers) & ~np.isin(work, learned))
                        marked[case, size, who].extend(check.chance_of_tiles(arrays, tiles[rows]) < 0.5)
        for (case, size, who), flags in marked.items():
            target = {"least": 80} if who == "strangers" else {"most": 15}
            has_target = "1 works" not in case and size != "500 words"
            figure(f"{case}, {size}, {who} marked", 100 * np.mean(flags), digits=0, **target if has_target else {})
