import invented

import sublang


def test_back_returns_to_what_was_looked_at(viewer):
    for term in ("quasar", "stent", "tractor"):
        viewer.find(term)
    title = viewer.page.locator("#explore h2")
    viewer.page.get_by_text("← Back").click()
    title.get_by_text("stent").wait_for()
    viewer.page.go_back()
    title.get_by_text("quasar").wait_for()
    viewer.page.go_forward()
    title.get_by_text("stent").wait_for()
    assert viewer.read("model.byTerm[state.selected.term].label") == "stent"


def test_long_lists_go_on_past_their_first_entries(open_map, crowded_map):
    viewer = open_map(crowded_map)
    viewer.page.locator("#legend button").first.click()
    panel = viewer.page.locator("#explore")
    panel.get_by_text("Show more (135 left)").click()
    panel.get_by_text("Show more (85 left)").click()
    assert set(crowded_map.table.filter(cluster=1)["term"]) <= set(panel.get_by_role("button").all_inner_texts())
    viewer.page.fill("#search", "illicit")
    viewer.page.locator("#matches").get_by_text("Show more").click()
    assert viewer.page.locator("#matches button").count() == 58 + 1


def test_two_maps_on_one_page_keep_apart(viewer):
    viewer.page.evaluate("""() => {
      const data = JSON.parse(document.getElementById("data").textContent);
      const element = Object.assign(document.createElement("div"), { id: "second" });
      document.body.append(element);
      sublangMap.mount(element, { ...data, noun: { one: "author", many: "authors" } });
    }""")
    second = viewer.page.locator("#second")
    second.get_by_label("Search authors").fill("stent")
    second.get_by_label("Search authors").press("Enter")
    assert second.locator("#explore h2").inner_text() == "stent"
    assert second.get_by_text("Hide this author").is_visible()
    assert viewer.read("state.selected") is None
    second.get_by_text("← Back").click()
    assert second.locator("#explore h2").inner_text() == "30 authors from 90 documents"


def test_a_map_of_keywords_says_keyword(open_map):
    viewer = open_map(sublang.term_map(invented.corpus(), keywords=True))
    assert viewer.page.title() == viewer.page.inner_text("h1") == "Keyword map"
    assert "term" not in viewer.page.inner_text("#explore") + viewer.find("stent").inner_text()


def test_a_viewer_takes_new_data_in_place_and_can_be_disposed_of(viewer):
    found = viewer.page.evaluate(
        """async () => {
          const data = JSON.parse(document.getElementById("data").textContent);
          const element = document.body.appendChild(document.createElement("div"));
          const other = sublangMap.mount(element, data, { onEdit() {} });
          other.camera.zoom = 2;
          other.change({ selected: { term: 0 }, tab: "display" });
          other.update({ ...data, terms: data.terms.toReversed() });
          const kept = [other.camera.zoom, other.state.tab, data.terms.length - 1 - other.state.selected.term];
          other.dispose();
          await new Promise(requestAnimationFrame);
          return [...kept, element.shadowRoot.children.length];
        }"""
    )
    assert found == [2, "display", 0, 0]
