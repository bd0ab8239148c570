"""Gives each cluster a short name, made of its most telling terms."""

import re
from collections.abc import Sequence

import numpy as np
from scipy import sparse

from sublang.arrays import Bools, Floats, Ints
from sublang.networks.naming import Naming, picks_out
from sublang.text.languages import USUAL, language_of

_CONSIDERED = 12
_LONGEST_NAME = 48  # characters
_WORTH_ADDING = 1.2
_LEAST_DOCUMENTS = 4


class TermNaming(Naming):
    def __init__(self, language: str = USUAL) -> None:
        self.language = language_of(language)
        self.conjunction = self.language.phrasing.conjunction

    def order(self, labels: Sequence[str], measure: Floats) -> Ints:
        """A phrase says more than a word, and so does a term whose words the cluster's other terms share."""
        stems = [self._stems(label) for label in labels]
        support: dict[str, float] = {}
        for own, value in zip(stems, measure.tolist(), strict=True):
            for stem in own:
                support[stem] = support.get(stem, 0) + value
        shared = np.array([np.mean([support[stem] for stem in own] or [0]) for own in stems]) / np.maximum(
            measure, 1e-12
        )
        words = np.array([len(own) for own in stems])
        score = measure * np.maximum(shared, 1) ** 0.15 * np.where(words > 1, 1.7, 1) / np.maximum(words - 2, 1) ** 0.3
        # Where the work was done is seldom what it is about.
        places = self.language.places()
        score[[label.lower() in places for label in labels]] /= 2
        return np.argsort(-score.round(9), kind="stable")

    def name(self, labels: Sequence[str], present: sparse.csc_array | None, belongs: Bools | None) -> str:
        """The first of these terms, and one of the next if the two together pick out the cluster much better."""
        first = labels[0]
        others = [place for place, label in enumerate(labels[:_CONSIDERED]) if self._can_follow(first, label)]
        if present is None or belongs is None:
            return first
        inside = present.T @ belongs.astype(int)
        others = [place for place in others if inside[place] >= _LEAST_DOCUMENTS]
        if not others:
            return first
        either = present[:, others] + present[:, [0] * len(others)] > 0
        gain = picks_out(either, belongs) / picks_out(present[:, [0]], belongs)
        best = int((gain * np.where([" " in labels[place] for place in others], 1.1, 1)).round(9).argmax())
        return (
            self.conjunction.join((first, labels[others[best]]))
            if gain[best] >= (_WORTH_ADDING if " " in first else 1.05)
            else first
        )

    def framed(self, name: str) -> str:
        """A framed term is inside a framed name only if it is one of the name's terms."""
        return f"{self.conjunction}{name}{self.conjunction}"

    def _can_follow(self, first: str, second: str) -> bool:
        name = self.conjunction.join((first, second))
        is_clear = name.count(self.conjunction) == 1 and "," not in name
        return is_clear and set(self._stems(first)).isdisjoint(self._stems(second)) and len(name) <= _LONGEST_NAME

    def _stems(self, label: str) -> list[str]:
        joining = self.language.phrasing.joining_words or self.language.words("function-words")
        return [word[:6] for word in re.findall(r"\w+", label.lower()) if joining.isdisjoint((word, f"{word}'"))]
