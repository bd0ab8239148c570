"""Colours that readers with any common colour blindness can tell apart."""

# Okabe and Ito's and some of Paul Tol's, each moved a little to keep all pairs apart under simulated protanopia,
# deuteranopia and tritanopia, as drawn on light and on dark paper.
CATEGORIES = [
    "#0263b2", "#e49700", "#009c6b", "#c570b0", "#55c5f1", "#ca5605", "#f9e746", "#882255", "#2c158f", "#b8ecb6",
]  # fmt: skip
OTHER = "#b5b5b5"
# Stops along viridis.
SEQUENCE = ["#440154", "#414487", "#2a788e", "#22a884", "#7ad151", "#fde725"]


def of_cluster(number: int) -> str:
    """More colours than these could not be told apart, so the smallest clusters share a grey."""
    return CATEGORIES[number - 1] if number <= len(CATEGORIES) else OTHER


def along_sequence(position: float) -> str:
    scaled = min(max(position, 0), 1) * (len(SEQUENCE) - 1)
    step = min(int(scaled), len(SEQUENCE) - 2)
    low, high = (bytes.fromhex(colour[1:]) for colour in SEQUENCE[step : step + 2])
    return "#" + bytes(round(a + (b - a) * (scaled - step)) for a, b in zip(low, high, strict=True)).hex()
