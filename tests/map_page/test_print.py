"""Figures at their size on paper, from the library and from the page."""

import re
import struct
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pypdfium2
import pytest

import sublang
from sublang.errors import OptionError


def group(path, name):
    return ElementTree.parse(path).find(f".//*[@id='{name}']")


def numbers(path, name, *attributes):
    return np.array([[float(shape.get(one)) for one in attributes] for shape in group(path, name)])


def pixels_and_dpi(path):
    data = Path(path).read_bytes()
    assert data.count(b"pHYs") == 1
    return struct.unpack_from(">I", data, 16)[0], round(
        struct.unpack_from(">I", data, data.index(b"pHYs") + 4)[0] * 0.0254
    )


@pytest.mark.parametrize(
    ("width", "dpi", "mm", "png"),
    [("85mm", 600, 85, (2008, 600)), ("3.5 in", None, 88.9, (1400, 400)), ("1500px", 300, 127, (1500, 300))],
)
def test_every_format_has_the_width_and_legible_text(fields_map, width, dpi, mm, png):
    sublang.save(fields_map, "f.svg", "f.pdf", "f.png", width=width, dpi=dpi)
    svg = ElementTree.parse("f.svg").getroot()
    assert svg.get("width") == f"{mm}mm"
    assert pypdfium2.PdfDocument("f.pdf")[0].get_width() == pytest.approx(mm / 25.4 * 72, abs=0.1)
    assert pixels_and_dpi("f.png") == png
    points = mm / 25.4 * 72 / float(svg.get("viewBox").split()[2])
    assert min(float(size) for size in re.findall(r'font-size="([\d.]+)', Path("f.svg").read_text())) * points >= 6


@pytest.mark.parametrize(
    "looks", [{"width": "wide"}, {"width": "85"}, {"width": "0mm"}, {"width": "40in"}, {"dpi": 0}, {"dpi": 10**6}]
)
def test_an_impossible_size_is_refused(fields_map, looks):
    with pytest.raises(OptionError, match=next(iter(looks))):
        sublang.save(fields_map, "f.png", **looks)
    assert not Path("f.png").exists()


def test_a_size_needs_a_figure(fields_map):
    with pytest.raises(OptionError, match="figure"):
        sublang.save(fields_map, "map.html", width="85mm")


@pytest.mark.parametrize("width", ["85mm", "180mm"])
def test_a_name_stands_by_its_cluster(fields_map, width):
    sublang.save(fields_map, "f.svg", width=width)
    frames, terms = numbers("f.svg", "frames", "x", "y", "width", "height"), numbers("f.svg", "terms", "cx", "cy")
    nearest = [np.hypot(*(terms - frame[:2] - frame[2:] / 2).T).argmin() for frame in frames]
    assert len(frames) == 3
    assert [group("f.svg", "terms")[row].get("fill") for row in nearest] == [
        frame.get("stroke") for frame in group("f.svg", "frames")
    ]


@pytest.mark.parametrize(("mm", "looks"), [(180, {}), (85, {"color_by": "year", "size_by": "links", "theme": "dark"})])
def test_the_page_and_the_file_agree(open_map, fields_map, mm, looks):
    sublang.save(fields_map, "file.svg", width=f"{mm}mm", **looks)
    viewer = open_map(fields_map, looks=looks)
    viewer.panel("publish").get_by_label("Width").fill(str(mm))
    files = "file.svg", viewer.download("publish", "Download SVG")

    def in_both(read):
        return [read(path) for path in files]

    assert np.allclose(*in_both(lambda path: numbers(path, "terms", "cx", "cy", "r")), atol=0.02)
    for name, attribute in [("terms", "fill"), ("links", "stroke"), ("frames", "stroke")]:
        ours, theirs = ([shape.get(attribute) for shape in group(path, name)] for path in files)
        assert ours == theirs
    assert np.allclose(*in_both(lambda path: numbers(path, "links", "stroke-width")), atol=0.02)
    ours, theirs = in_both(lambda path: [text.text for text in group(path, "legend").findall("{*}text")])
    assert ours == theirs
    assert np.allclose(*in_both(lambda path: [float(c.get("r")) for c in group(path, "legend").findall("{*}circle")]))
    ours, theirs = in_both(lambda path: {"".join(text.itertext()) for text in group(path, "labels")})
    assert len(ours & theirs) >= 0.7 * len(ours | theirs)  # A browser measures text more exactly.


def test_the_page_saves_at_a_width_and_resolution(viewer):
    before, panel = viewer.nodes("px"), viewer.panel("publish")
    panel.get_by_label("Width").fill("8.5")
    panel.get_by_role("button", name="Download PNG").click()
    assert "39" in panel.get_by_label("Width").evaluate("(box) => box.validationMessage")
    panel.get_by_label("Width").fill("85")
    panel.get_by_label("Resolution").fill("600")
    assert pixels_and_dpi(viewer.download("publish", "Download PNG")) == (2008, 600)
    assert viewer.nodes("px") == before
