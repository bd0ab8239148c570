"""Sets the unconnected parts of a network side by side."""

import numpy as np

from sublang.arrays import Floats
from sublang.networks.resuming import aligned, are_placed, spread

_GAP = 1.0


def packed(parts: list[Floats]) -> list[Floats]:
    """Each part gets room in proportion to its nodes. The largest is in the middle, the rest in rings."""
    scaled, radii = _sized(parts)
    largest, *others = sorted(range(len(parts)), key=lambda part: (-len(parts[part]), part))
    inner, outer, angle = radii[largest], radii[largest], 0.0
    for part in sorted(others, key=lambda part: -radii[part]):
        half = np.arcsin(radii[part] / (inner + radii[part]))
        if angle + 2 * half > 2 * np.pi:
            inner, angle = outer, 0.0
            half = np.arcsin(radii[part] / (inner + radii[part]))
        distance = inner + radii[part]
        scaled[part] = scaled[part] + distance * np.array([np.cos(angle + half), np.sin(angle + half)])
        outer, angle = max(outer, distance + radii[part]), angle + 2 * half
    return scaled


def packed_like(parts: list[Floats], earlier: list[Floats]) -> list[Floats]:
    """Each part where it was, or as much further from the largest as it takes to find room."""
    scaled, radii = _sized(parts)
    known = [before[are_placed(before)] for before in earlier]
    order = sorted(range(len(parts)), key=lambda part: (not len(known[part]), -len(parts[part]), part))
    largest = order[0]
    if not spread(known[largest]):
        return packed(parts)
    scale = spread(scaled[largest][are_placed(earlier[largest])]) / spread(known[largest])
    centres, reach = np.zeros((len(parts), 2)), np.array(radii)[order]
    for rank, part in enumerate(order):
        turned = aligned(scaled[part], earlier[part])
        turned = turned - turned.mean(axis=0)
        if len(known[part]):
            centres[rank] = scale * known[part].mean(axis=0) - turned[are_placed(earlier[part])].mean(axis=0)
        else:
            centres[rank] = centres[0]
        away = centres[rank] - centres[0]
        away = away / np.hypot(*away) if away.any() else np.array([np.cos(2.4 * rank), np.sin(2.4 * rank)])
        while (
            overlap := (reach[:rank] + reach[rank] - np.hypot(*(centres[:rank] - centres[rank]).T)).max(initial=0)
        ) > _GAP:
            centres[rank] += away * overlap
        scaled[part] = turned + centres[rank]
    return scaled


def _sized(parts: list[Floats]) -> tuple[list[Floats], list[float]]:
    scaled = [places * np.sqrt(len(places)) for places in parts]
    return scaled, [float(np.hypot(*places.T).max()) + _GAP for places in scaled]
