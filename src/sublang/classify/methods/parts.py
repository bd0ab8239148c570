"""The linear models that the default method blends, and how much to trust each."""

from dataclasses import dataclass
from itertools import product

import numpy as np
from scipy import sparse, special

from sublang.arrays import Bools, Floats, Ints
from sublang.classify.methods import Examples, Features
from sublang.classify.methods.margins import fit_machines, telling_rows
from sublang.classify.methods.views import VIEWS, chosen, group_totals, values_of
from sublang.parallel import run_jobs

_FEW_TEXTS = 4_000
_GROUPS_AT_ONCE = 8
_SMALL_GROUP_BOOST = 0.18
_SMOOTHING = 0.4
_LEAST_STEMS = 0.05  # for each unit or pair
_NEVER = -1e30


@dataclass(frozen=True)
class Mixture:
    manner: float = 0.25  # The machines for the subject have the rest of 1.
    counts: float = 0.6

    @property
    def shares(self) -> tuple[float, float, float]:
        return 1 - self.manner, self.counts, self.manner


_MIXTURES = [Mixture(*pair) for pair in product((0.25, 0, 0.45, 0.65, 0.85), (0.6, 0.1, 0.3, 1, 1.6))]


@dataclass(frozen=True, eq=False)
class Side:
    """The views of the subject, or of the manner, side by side, and the models that read them."""

    columns: dict[str, Ints]
    scales: dict[str, Floats]
    machines: Floats
    bias: Floats
    count_model: Floats

    @classmethod
    def fitted(cls, examples: Examples, *, is_manner: bool) -> "Side":
        names = [name for name, view in VIEWS.items() if view.is_manner == is_manner]
        # In Japanese or Chinese, the odd word in Latin letters would have a whole view to itself.
        if examples.features["stems"].matrix.nnz < _LEAST_STEMS * examples.features["grams"].matrix.nnz:
            names = [name for name in names if not name.endswith("stems")]
        found = run_jobs(lambda n: chosen(VIEWS[n], examples.features[n], examples.members), names, step="Training")
        columns, scales, parts = zip(*found, strict=True)
        values = sparse.hstack(parts, format="csr")
        del parts
        counted = _count_model(values, examples.members)
        machines, bias = _machines(values, examples.members, counted)
        return cls(
            dict(zip(names, columns, strict=True)), dict(zip(names, scales, strict=True)), machines, bias, counted
        )

    def values(self, features: Features) -> sparse.csr_array:
        """Of texts that were counted together with the examples."""
        parts = [values_of(VIEWS[n], features[n].matrix[:, used], self.scales[n]) for n, used in self.columns.items()]
        return sparse.hstack(parts, format="csr")


@dataclass(frozen=True, eq=False)
class Parts:
    subject: Side
    manner: Side | None
    gain: Floats  # for each group
    floor: Floats

    @classmethod
    def fitted(cls, examples: Examples) -> "Parts":
        sizes = examples.members.sum(axis=0)
        # A machine with few examples to go on scores even those that it finds only a little above -1.
        gain = (np.maximum(sizes, 1) / sizes.mean()) ** (-_SMALL_GROUP_BOOST * min(1, _FEW_TEXTS / len(examples)))
        manner = Side.fitted(examples, is_manner=True) if "manner" in examples.features else None
        return cls(Side.fitted(examples, is_manner=False), manner, gain, np.where(sizes > 0, 0, _NEVER))

    def scores(self, features: Features) -> Floats:
        """Text × group × part, to be multiplied by a mixture's shares. NaN for a text with no known word."""
        values = self.subject.values(features)
        subject = manner = values @ self.subject.machines + self.subject.bias + 1
        if self.manner is not None:
            manner = self.manner.values(features) @ self.manner.machines + self.manner.bias + 1
        parts = np.stack([subject, values @ self.subject.count_model, manner], axis=-1)
        is_known = features["grams"].matrix[:, self.subject.columns["grams"]].sum(axis=1) > 0
        return np.where(is_known[:, None, None], parts * self.gain[:, None] + self.floor[:, None], np.nan)

    def blended(self, mixture: Mixture) -> tuple[list[tuple[Side, Floats]], Floats]:
        """The weights of each side that is used, and the bias."""
        if self.manner is None:
            mixture = Mixture(0, mixture.counts)
        subject, counts, manner = (np.float32(share) * self.gain.astype(np.float32) for share in mixture.shares)
        sides = [(self.subject, subject * self.subject.machines + counts * self.subject.count_model)]
        bias = subject * self.subject.bias + self.gain + self.floor
        if self.manner is not None and mixture.manner:
            sides.append((self.manner, manner * self.manner.machines))
            bias += manner * self.manner.bias
        return sides, bias


def best_mixture(scores: Floats, is_member: Bools) -> Mixture:
    """The one that gets most held-out texts right. To replace the usual one, it must win by more than chance does."""
    usable = (is_member & (scores[:, :, 0] > _NEVER / 2)).any(axis=1) & ~is_member.all(axis=1)
    if not usable.any():
        return Mixture()
    scores, is_member = scores[usable], is_member[usable]

    def rightness(mixture: Mixture) -> Floats:
        mixed = scores @ mixture.shares
        lead = np.where(is_member, mixed, _NEVER).max(axis=1) - np.where(is_member, _NEVER, mixed).max(axis=1)
        # Near things count as half right, which makes the choice steadier.
        right: Floats = special.expit(8 * lead / (np.median(np.abs(lead)) + 1e-9))
        return right

    gains = np.array([rightness(mixture) for mixture in _MIXTURES]) - rightness(Mixture())
    return _MIXTURES[int(np.argmax(gains.sum(axis=1) - np.sqrt((gains**2).sum(axis=1))))]


def _machines(values: sparse.csr_array, members: sparse.csr_array, guide: Floats) -> tuple[Floats, Floats]:
    """Groups of like size are fitted together. Among many texts, `guide` picks those that are worth their time."""
    texts, sizes, by_group = values.shape[0], members.sum(axis=0), members.tocsc()
    order = np.argsort(-sizes, kind="stable")[: np.count_nonzero(sizes)]
    cost = 2 * np.clip(_FEW_TEXTS / texts, 0.5, 2)

    def fit(groups: Ints) -> tuple[Floats, Floats]:
        is_member = by_group[:, groups].toarray(order="C") > 0
        # A small group's members count for more. Counting a large one's for less would only lose them to the small.
        emphasis = np.maximum(sizes.sum() / len(order) / sizes[groups], 1)
        costs = (cost * np.where(is_member, emphasis, 1)).astype(np.float32)
        if texts < _FEW_TEXTS or sizes[groups].sum() > texts / 4:
            return fit_machines(values, is_member, costs, _steps(texts))
        rows, counts = telling_rows(values @ guide[:, groups], is_member)
        return fit_machines(values[rows], is_member[rows], costs[rows] * counts[:, None], _steps(len(rows)))

    batches = [order[start : start + _GROUPS_AT_ONCE] for start in range(0, len(order), _GROUPS_AT_ONCE)]
    weights, bias = np.zeros((len(sizes), values.shape[1]), np.float32), np.zeros(len(sizes))
    for groups, (own, offsets) in zip(batches, run_jobs(fit, batches, step="Training"), strict=True):
        weights[groups], bias[groups] = own.T, offsets
    return weights.T, bias


def _steps(texts: int) -> int:
    """More texts take longer to settle. Steps beyond these change hardly any prediction."""
    return 9 + min(texts // 5_000, 7)


def _count_model(values: sparse.csr_array, members: sparse.csr_array) -> Floats:
    """Naive Bayes, smoothed towards the whole corpus and scaled to a text of usual length."""
    totals = group_totals(values, members)
    overall = totals.sum(axis=1, keepdims=True) / totals.sum()
    ratios = np.log(_SMOOTHING + (1 - _SMOOTHING) * totals / np.maximum(totals.sum(axis=0), 1e-9) / overall)
    scaled: Floats = (ratios - ratios.mean(axis=1, keepdims=True)) * (values.shape[0] / max(float(values.sum()), 1e-9))
    return scaled
