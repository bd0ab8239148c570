import struct
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import polars as pl
import pypdfium2
import pytest

import sublang
from sublang.pages import colours
from sublang.pages.map_style import colour_scale

# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
EYES = {
    "typical": np.eye(3),
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}


def channels(*names):
    return np.array([list(bytes.fromhex(name[1:])) for name in names]) / 255


def cielab(rgb, eye):
    linear = np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)
    seen = (linear @ np.transpose(EYES[eye])).clip(0, 1)
    xyz = seen @ np.transpose([[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]])
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116).T
    return np.column_stack([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def png_size(path):
    data = Path(path).read_bytes()
    assert data.startswith(b"\x89PNG")
    return struct.unpack(">II", data[16:24])


def group(path, name):
    return ElementTree.parse(path).find(f".//*[@id='{name}']")


@pytest.mark.parametrize("eye", EYES)
def test_colour_blind_readers_can_tell_the_colours_apart(eye):
    for paper in channels("#ffffff", "#14171c"):
        drawn = 0.8 * channels(*colours.CATEGORIES, colours.OTHER) + 0.2 * paper
        seen = cielab(np.vstack([drawn, paper]), eye)
        assert min(np.linalg.norm(a - b) for a, b in combinations(seen, 2)) > 15
    assert (np.diff(cielab(channels(*colours.SEQUENCE), eye)[:, 0]) > 4).all()


@pytest.mark.parametrize(
    ("values", "ticks"),
    [
        (np.linspace(2017.7, 2022.3, 50), ["≤2018", "2019", "2020", "2021", "≥2022"]),
        ([-0.2, 0.0, 0.2], ["-0.2", "-0.1", "0.0", "0.1", "0.2"]),
        ([3.0, 3.0], ["2.4", "2.6", "2.8", "3.0", "3.2", "3.4", "3.6"]),
        ([0.0] * 99 + [40.0], ["0", "10", "20", "30", "40"]),
        ([None, None], ["0.0", "0.2", "0.4", "0.6", "0.8", "1.0"]),
    ],
)
def test_a_colour_scale_has_round_ticks(values, ticks):
    assert colour_scale(pl.Series("mean_score", values, dtype=pl.Float64)).ticks == ticks


def test_figures_have_real_text_and_the_same_bytes_each_time(fields_map):
    endings = ["svg", "png", "html", "pdf"]
    for name in ("one", "two"):
        sublang.save(fields_map, *(f"{name}.{ending}" for ending in endings))
    assert [end for end in endings if Path(f"one.{end}").read_bytes() != Path(f"two.{end}").read_bytes()] == []
    assert len(group("one.svg", "terms")) == len(fields_map)
    assert len(group("one.svg", "frames")) == 3
    assert fields_map.clusters["name"][0] in pypdfium2.PdfDocument("one.pdf")[0].get_textpage().get_text_range()
    assert png_size("one.png")[0] == 2800


def test_a_figure_takes_the_overlay_and_the_theme(fields_map):
    sublang.save(fields_map, "map.svg", color_by="year", theme="dark")
    assert "Mean year" in "".join(group("map.svg", "legend").itertext())
    assert len({circle.get("fill") for circle in group("map.svg", "terms")}) > 10
    assert ElementTree.parse("map.svg").find("{*}rect").get("fill") == "#14171c"


def test_the_key_draws_sizes_to_the_maps_scale(fields_map):
    sublang.save(fields_map, "map.svg")
    *_, circle, value = group("map.svg", "legend")
    radii = sorted(float(term.get("r")) for term in group("map.svg", "terms"))
    expected = np.interp(float(value.text), fields_map.table["documents"].sort(), radii)
    assert float(circle.get("r")) == pytest.approx(expected, abs=0.3)


def test_the_page_saves_the_current_view(viewer):
    viewer.view("overlay")
    viewer.panel("trends").get_by_label("From").fill("6")
    viewer.page.click("#zoom-in")
    svg = viewer.download("publish", "Download SVG")
    assert [circle.get("fill") for circle in group(svg, "terms")] == viewer.read("scene.nodes.map((n) => n.colour)")
    assert {"2016–2020", "Mean year"} <= set(group(svg, "legend").itertext())

    viewer.view("density")
    assert png_size(viewer.download("publish", "Download PNG"))[0] == round(180 / 25.4 * 400)


def test_the_methods_paragraph_can_be_copied(viewer, fields_map):
    viewer.panel("publish").get_by_role("button", name="Copy").click()
    assert viewer.page.inner_text("#copied") == "Copied"
    assert viewer.read("String(getSelection())").split() == fields_map.methods.split()
