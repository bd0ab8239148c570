import invented
import pytest


def pixel(viewer, x, y):
    return viewer.read(
        f"[...sublangMap.root.getElementById('map').getContext('2d').getImageData({x}, {y}, 1, 1).data]"
    )[:3]


def brightness(colour):
    red, green, blue = bytes.fromhex(colour[1:])
    return 0.2 * red + 0.7 * green + 0.1 * blue


def test_each_cluster_has_a_colour_and_a_place_in_the_key(viewer, fields_map):
    colours, clusters = viewer.nodes("colour"), viewer.nodes("cluster")
    assert len({(colours[term], clusters[term]) for term in colours}) == len(set(colours.values())) == 3
    names = [f"{number}. {name}" for number, name in fields_map.clusters["cluster", "name"].rows()]
    assert viewer.page.locator("#legend button").all_inner_texts() == names


def test_overlays_colour_by_any_measure(viewer, fields_map):
    viewer.view("overlay")
    colours = viewer.nodes("colour")
    shades = [brightness(colours[term]) for term in fields_map.table.sort("mean_year")["term"]]
    assert shades[0] < shades[len(shades) // 2] < shades[-1]
    assert viewer.page.inner_text("#legend .ticks").split()[0].endswith("2012")
    viewer.page.get_by_label("Overlay").select_option(label="Stability")
    assert viewer.page.inner_text("#legend .ticks").split() == ["0.0", "0.2", "0.4", "0.6", "0.8", "1.0"]
    viewer.panel("display").get_by_label("Colour by").select_option(label="Mean citations")
    colours = viewer.nodes("colour")
    least, *_, most = fields_map.table.sort("mean_citations")["term"]
    assert brightness(colours[least]) < brightness(colours[most])


def test_density_is_bright_where_terms_are(viewer):
    viewer.view("density")
    assert viewer.read("scene.nodes.length + scene.curves.length") == 0
    x, y = viewer.nodes("px")["stent"], viewer.nodes("py")["stent"]
    green = viewer.read(f"scene.density.getContext('2d').getImageData({x} / 5, {y} / 5, 1, 1).data[1]")
    assert green > 100 > pixel(viewer, 1, 1)[1]
    assert "Density of terms" in viewer.page.inner_text("#legend")


def test_size_by_documents_or_link_strength(viewer, fields_map):
    for choice, column in [("Link strength", "link_strength"), ("Documents", "documents")]:
        viewer.panel("display").get_by_label("Size by").select_option(label=choice)
        radii = viewer.nodes("radius")
        in_order = [radii[term] for term in fields_map.table.sort(column)["term"]]
        assert in_order == sorted(in_order)
        assert in_order[0] < in_order[-1]


def test_links_are_filtered_by_weight_and_by_number(viewer, fields_map):
    viewer.panel("display").get_by_label("Least link weight").fill("9")
    heavy = {frozenset(row[:2]) for row in fields_map.links.rows() if row[2] >= 9}
    assert set(map(frozenset, viewer.links())) == heavy
    viewer.page.fill("#links", "3")
    assert len(viewer.links()) == 3


def test_rotate_and_flip(viewer):
    def order(axis):
        places = viewer.nodes(axis)
        return sorted(places, key=places.get)

    across, down = order("px"), order("py")
    panel = viewer.panel("display")
    panel.get_by_text("Flip left to right").click()
    assert (order("px"), order("py")) == (across[::-1], down)
    panel.get_by_text("Flip top to bottom").click()
    assert order("py") == down[::-1]
    viewer.page.fill("#rotate", "90")
    assert order("py") == across[::-1]


def test_label_size_and_cluster_names(viewer):
    largest = "Math.max(...scene.labels.filter((label) => label.node).map((label) => label.size))"
    before = viewer.read(largest)
    viewer.panel("display").get_by_label("Cluster names on the map").uncheck()
    viewer.page.fill("#label-scale", "2")
    assert viewer.read(largest) == pytest.approx(2 * before, abs=1)
    assert not viewer.read("scene.labels.some((label) => label.cluster)")


def test_the_theme_follows_the_system_until_one_is_chosen(open_map, fields_map):
    viewer = open_map(fields_map, color_scheme="dark")
    assert max(pixel(viewer, 1, 1)) < 40
    viewer.panel("display").get_by_label("Theme").select_option("light")
    assert pixel(viewer, 1, 1) == [255, 255, 255]
    assert viewer.read("getComputedStyle(document.body).backgroundColor") == "rgb(255, 255, 255)"


def test_the_page_opens_as_the_command_asked(open_map, fields_map):
    viewer = open_map(fields_map, looks={"color_by": "stability", "size_by": "links", "theme": "dark"})
    assert viewer.read("[state.view, state.sizeBy, state.theme]") == ["overlay", "links", "dark"]
    assert viewer.page.inner_text("#legend option:checked") == "Stability"


def test_the_table_has_every_term(viewer, fields_map):
    viewer.view("table")
    table = viewer.page.get_by_role("table", name="terms", exact=True)
    rows = [row.split("\t") for row in table.locator("tbody tr").all_inner_texts()]
    assert {row[0].strip(): int(row[2]) for row in rows} == dict(fields_map.table["term", "documents"].rows())
    assert table.get_by_role("columnheader").last.inner_text() == "stability"
    table.get_by_role("button", name="stent", exact=True).press("Enter")
    assert viewer.title == "stent"


def test_drag_pans_and_the_wheel_zooms_about_the_pointer(viewer):
    mouse, (x, y) = viewer.page.mouse, viewer.place_of("stent")
    mouse.move(x, y)
    mouse.down()
    mouse.move(x + 50, y + 30, steps=3)
    mouse.up()
    assert viewer.place_of("stent") == pytest.approx((x + 50, y + 30), abs=1)
    assert viewer.read("state.selected") is None
    mouse.wheel(0, -400)
    viewer.page.wait_for_function("sublangMap.camera.zoom > 2")
    assert viewer.place_of("stent") == pytest.approx((x + 50, y + 30), abs=3)
    viewer.page.click("#fit")
    assert viewer.place_of("stent") == pytest.approx((x, y))


def test_a_large_map_is_drawn_in_full_when_it_rests(open_map, crowded_map):
    viewer = open_map(crowded_map)
    picture = "sublangMap.root.getElementById('map').toDataURL()"
    moving = viewer.read(f"((camera.zoom = 0.8), sublangMap.drawNow({{ isMoving: true }}), {picture})")
    rested = viewer.read(picture)
    viewer.view("network")  # Any change draws everything afresh.
    assert (viewer.read(picture) == rested, moving == rested) == (True, False)


def test_keyboard(viewer):
    keyboard = viewer.page.keyboard
    keyboard.press("Tab")
    keyboard.type("ste")
    for key in ("ArrowDown", "Enter"):
        keyboard.press(key)
    assert viewer.title in ("stent", "stellar wind")
    assert viewer.read("sublangMap.root.activeElement.id") == "map"
    for key in ("Escape", "+", "ArrowLeft", "ArrowDown"):
        keyboard.press(key)
    assert viewer.read("[state.selected, camera.zoom, camera.panX, camera.panY]") == [None, 1.4, 60, -60]
    for key in "0nnp":
        keyboard.press(key)
    assert viewer.read("camera.zoom") == 1
    assert viewer.title == viewer.page.text_content("#status") == next(iter(viewer.nodes("id")))


def test_a_phone_can_tap_drag_and_pinch(open_map, fields_map):
    viewer = open_map(fields_map, width=360, height=700, has_touch=True, is_mobile=True)
    page = viewer.page
    page.touchscreen.tap(*viewer.place_of("stent"))
    page.wait_for_function("sublangMap.state.selected")
    assert viewer.title in invented.FIELDS["cardiology"]

    session = page.context.new_cdp_session(page)

    def gesture(start, end):
        for kind, points in [("touchStart", start), ("touchMove", end), ("touchEnd", [])]:
            fingers = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    gesture([(100, 300)], [(160, 340)])
    assert viewer.read("[camera.panX, camera.panY]") == pytest.approx([60, 40], abs=1)
    gesture([(140, 300), (220, 300)], [(100, 300), (260, 300)])
    assert viewer.read("camera.zoom") == pytest.approx(2, rel=0.05)

    for view, panel in [("network", "explore"), ("overlay", "trends"), ("density", "display"), ("table", "publish")]:
        page.tap(f"[data-view={view}]")
        page.tap(f"[data-tab={panel}]")
        assert viewer.read("document.documentElement.scrollWidth") <= 360


def test_the_key_of_sizes_matches_the_circles(viewer, fields_map):
    key = viewer.page.locator("#size-key")
    title, *values = key.locator("text").all_text_contents()
    radii = [float(circle.get_attribute("r")) for circle in key.locator("circle").all()]
    assert title == "Documents" and len(values) == len(radii) > 1
    drawn = viewer.nodes("radius")
    for term, documents in fields_map.table["term", "documents"].rows():
        for value, radius in zip(map(int, values), radii, strict=True):
            assert (documents - value) * round(drawn[term] - radius, 1) >= 0
    viewer.view("density")
    key.wait_for(state="detached")
