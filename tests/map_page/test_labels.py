"""Labels are measured by the browser, not by the code that placed them."""

from itertools import combinations

import invented
import pytest

import sublang

# What the canvas is asked to write in one frame, with the box that each line's ink fills.
CANVAS_LINES = """(() => {
  const context = [...document.querySelectorAll("*")].find((one) => one.shadowRoot).shadowRoot
    .getElementById("map").getContext("2d");
  const lines = [];
  context.fillText = (text, x, y) => {
    const ink = context.measureText(text);
    const [left, right] = [x - ink.actualBoundingBoxLeft, x + ink.actualBoundingBoxRight];
    lines.push([text, left, y - ink.actualBoundingBoxAscent, right, y + ink.actualBoundingBoxDescent]);
  };
  sublangMap.drawNow({ isMoving: true });
  delete context.fillText;
  return lines;
})()"""
SVG_TEXTS = """(selector) => [...document.querySelectorAll(selector)].map((text) => {
  const { x, y, width, height } = text.getBBox();
  return [text.textContent, x, y, x + width, y + height];
})"""


def squeezed(text):
    return "".join(text.split())


def check_boxes(boxes, width, height):
    assert boxes
    assert [box for box in boxes if min(box[1:3]) < 0 or box[3] > width or box[4] > height] == []
    overlaps = [
        (a, b)
        for a, b in combinations(boxes, 2)
        if min(a[3], b[3]) > max(a[1], b[1]) and min(a[4], b[4]) > max(a[2], b[2])
    ]
    assert overlaps == []


def check_figure(page, field_map):
    size = page.evaluate("['width', 'height'].map((side) => document.documentElement.viewBox.baseVal[side])")
    check_boxes(page.evaluate(SVG_TEXTS, "text"), *size)
    names = [f"{number}. {name}" for number, name in field_map.clusters["cluster", "name"].rows()]
    written = {squeezed(text) for text, *_ in page.evaluate(SVG_TEXTS, "#labels text")}
    assert written <= set(map(squeezed, [*field_map.table["term"], *names, *map(str, range(1, 13))]))
    return written


@pytest.mark.parametrize(("width", "label_scale"), [(1100, "1"), (340, "2")])
def test_page_labels_are_whole_apart_and_inside_at_any_zoom(open_map, crowded_map, width, label_scale):
    viewer = open_map(crowded_map, width=width)
    viewer.panel("display").get_by_label("Label size").fill(label_scale)
    for zoom, pan, degrees in [(0.5, 0, 0), (1, 0, 0), (1, 130, 35), (2.5, -170, 0), (9, 400, 90)]:
        viewer.read(f"Object.assign(camera, {{ zoom: {zoom}, panX: {pan}, panY: {pan}, degrees: {degrees} }})")
        viewer.view("network")
        lines = viewer.read(CANVAS_LINES)
        check_boxes(lines, *viewer.read("[camera.width, camera.height]"))
        whole = viewer.read("scene.labels.map((label) => label.node?.label ?? label.text).join('')")
        assert squeezed("".join(text for text, *_ in lines)) == squeezed(whole)


def test_zooming_in_labels_more_of_the_terms(open_map, crowded_map):
    viewer = open_map(crowded_map)
    share = "scene.labels.filter((label) => label.node).length / scene.nodes.length"
    assert viewer.read(share) < 0.2
    viewer.page.click("#zoom-in", click_count=6)
    assert viewer.read(share) > 0.7


def test_the_chosen_term_is_always_labelled(open_map, crowded_map):
    viewer = open_map(crowded_map, width=340)
    for term in crowded_map.table["term"].gather([0, 1, 2, 3, -1]):
        viewer.find(term)
        assert viewer.read("scene.labels[0].text") == term


@pytest.mark.parametrize("color_by", ["cluster", "year"])
def test_labels_in_a_small_figure(open_page, color_by):
    spread = sublang.term_map(invented.corpus(), repulsion=0)
    sublang.save(spread, "map.svg", color_by=color_by)
    assert len(check_figure(open_page("map.svg"), spread)) > 15


@pytest.mark.parametrize("color_by", ["cluster", "year"])
def test_labels_in_a_small_figure_of_tight_clusters(open_page, fields_map, color_by):
    sublang.save(fields_map, "map.svg", color_by=color_by)
    assert len(check_figure(open_page("map.svg"), fields_map)) >= 9


@pytest.mark.parametrize("color_by", ["cluster", "year"])
def test_labels_and_keys_fit_a_column(open_page, fields_map, color_by):
    sublang.save(fields_map, "map.svg", color_by=color_by, width="55mm")
    assert check_figure(open_page("map.svg"), fields_map)


def test_labels_in_a_crowded_figure(open_page, crowded_map):
    sublang.save(crowded_map, "map.svg", width="300mm")
    assert check_figure(open_page("map.svg"), crowded_map) >= set(map(squeezed, crowded_map.table["term"][:4]))


@pytest.mark.parametrize(("width", "zooms"), [(1100, 2), (340, 0)])
def test_labels_in_a_figure_from_the_page(open_map, open_page, crowded_map, width, zooms):
    viewer = open_map(crowded_map, width=width)
    for _ in range(zooms):
        viewer.page.click("#zoom-in")
    viewer.panel("publish").get_by_label("Width").fill("85" if width < 500 else "180")
    assert len(check_figure(open_page(viewer.download("publish", "Download SVG")), crowded_map)) > 15
