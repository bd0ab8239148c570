"""`style`: ridge regression on the commonest words, marks and pairs of them, learned from tiles of the works."""

from dataclasses import dataclass

import numpy as np
from scipy import linalg, sparse

from sublang.arrays import Floats, Ints
from sublang.classify.methods import Arrays, Examples, Features, Method, commonest, lift, where_known
from sublang.classify.streams import Counts, Stream

_TILES_OF_A_WORK = 80
_PENALTY = 0.7


@dataclass(frozen=True)
class Ridge(Method):
    tile_words = 500
    is_attribution = True

    def training_tiles(self, stream: Stream) -> tuple[Stream, Ints]:
        return stream.tiled(self.tile_words, most=_TILES_OF_A_WORK)

    def features(self, stream: Stream) -> Features:
        return {"units": stream.ngrams(1), "pairs": stream.ngrams(2)}

    def fit(self, examples: Examples) -> Arrays:
        count = self.options["frequent_words"]
        arrays = {f"{view}_keys": commonest(counts, examples.work, count) for view, counts in examples.features.items()}
        values = _roots(arrays, examples.features)[1].toarray()
        # Each author weighs the same, however much of their work there is.
        sizes = examples.members.sum(axis=0)
        weight = examples.members @ (1 / np.maximum(sizes, 1))
        weight = (weight / weight.mean()).astype(np.float32)
        centre = weight @ values / len(values)
        values -= centre
        scale = 1 / np.sqrt(values.std(axis=0) + 1e-4)
        values *= scale
        scale /= (spread := max(np.sqrt(np.einsum("ij,ij->", values, values) / len(values)), 1e-6))
        values *= (np.sqrt(weight) / spread)[:, None]
        shares = weight @ examples.members / len(values)
        targets = ((examples.members.toarray() - shares) * np.sqrt(weight)[:, None]).astype(np.float32)
        weights = _solve(values, targets) * scale[:, None]
        return arrays | {
            "weights": weights,
            "centre": centre,
            "bias": np.where(sizes > 0, shares - centre @ weights, -1e30),
        }

    def scores(self, arrays: Arrays, features: Features) -> Floats:
        """About 1 for an author's own text, and about 0 for another's."""
        counts, values = _roots(arrays, features)
        return where_known(values @ arrays["weights"] + arrays["bias"], counts)

    def evidence(self, arrays: Arrays, features: Features, winner: Ints) -> Counts:
        counts, values = _roots(arrays, features)
        values.data = np.maximum(values.data - arrays["centre"][values.indices], 0)
        return lift(counts, values, arrays["weights"], winner)


def _roots(arrays: Arrays, features: Features) -> tuple[Counts, sparse.csr_array]:
    """The counts, and the square roots of their rates."""
    units, pairs = (features[view].aligned(arrays[f"{view}_keys"]) for view in ("units", "pairs"))
    matrix, first = sparse.hstack([units.matrix, pairs.matrix], format="csr"), len(units.keys)
    counts = Counts(
        np.append(units.keys, pairs.keys),
        matrix,
        lambda at: units.name_of(at) if at < first else pairs.name_of(at - first),
    )
    rates = sparse.diags_array(1 / np.maximum(features["units"].totals, 1), dtype=np.float32) @ matrix
    return counts, sparse.csr_array(rates).sqrt()


def _solve(values: Floats, targets: Floats) -> Floats:
    """Through whichever of the two Gram matrices is smaller."""
    is_wide = len(values) < values.shape[1]
    gram = values @ values.T if is_wide else values.T @ values
    gram[np.diag_indices_from(gram)] += _PENALTY
    solved = linalg.cho_solve(linalg.cho_factor(gram, overwrite_a=True), targets if is_wide else values.T @ targets)
    weights: Floats = values.T @ solved if is_wide else solved
    return weights
