"""Sets the unconnected parts of a network side by side."""

import numpy as np

from sublang.arrays import Floats

_GAP = 1.0


def packed(parts: list[Floats]) -> list[Floats]:
    """Each part gets room in proportion to its nodes. The largest is in the middle, the rest in rings."""
    scaled = [places * np.sqrt(len(places)) for places in parts]
    radii = [float(np.hypot(*places.T).max()) + _GAP for places in scaled]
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
