"""Colours that readers with any common colour blindness can tell apart."""

# Okabe and Ito's, then some of Paul Tol's.
CATEGORIES = [
    "#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#f0e442", "#882255", "#332288", "#bbe0c8",
]  # fmt: skip
OTHER = "#9a9a9a"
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
