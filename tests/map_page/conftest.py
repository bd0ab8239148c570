import random

import invented
import numpy as np
import polars as pl
import pytest

import sublang
from sublang.networks.network import Network


class Viewer:
    """A map page, with the steps that a reader takes on it."""

    def __init__(self, page):
        self.page = page

    def read(self, expression):
        """A value from the page, once the frames that it has asked for are drawn."""
        return self.page.evaluate(
            f"""async () => {{
              const {{ camera, model, stage, state }} = sublangMap;
              do await new Promise((done) => requestAnimationFrame(() => setTimeout(done))); while (!stage.isSettled);
              const {{ scene }} = stage;
              return {expression};
            }}"""
        )

    def nodes(self, field):
        return dict(self.read(f"model.nodes.map((node) => [node.label, node.{field}])"))

    def lit(self):
        return {label for label, is_faded in self.nodes("isFaded").items() if not is_faded}

    def links(self):
        return self.read("scene.curves.map(({ a, b }) => [a.label, b.label])")

    def on_screen(self, x, y):
        box = self.page.locator("#map").bounding_box()
        return box["x"] + x, box["y"] + y

    def place_of(self, term):
        return self.on_screen(self.nodes("px")[term], self.nodes("py")[term])

    def panel(self, name):
        self.page.click(f"[data-tab={name}]")
        return self.page.locator(f"#{name}")

    def view(self, name):
        self.page.click(f"[data-view={name}]")

    def find(self, term):
        self.page.fill("#search", term)
        self.page.press("#search", "Enter")
        return self.page.locator("#explore")

    def submit(self, label, text):
        """Returns the page's objection, if it has one."""
        box = self.page.get_by_label(label, exact=True)
        box.fill(text)
        box.press("Enter")
        return box.evaluate("(input) => input.validationMessage")

    @property
    def title(self):
        return self.page.text_content("#explore h2")

    def download(self, panel, button):
        with self.page.expect_download() as started:
            self.panel(panel).get_by_role("button", name=button).click()
        started.value.save_as(started.value.suggested_filename)
        return started.value.suggested_filename


@pytest.fixture(scope="session")
def fields_map(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SUBLANG_CACHE", str(tmp_path_factory.mktemp("cache")))
        return sublang.term_map(invented.corpus(), stability=True)


@pytest.fixture(scope="session")
def crowded_map():
    """2,100 terms in 12 clusters, with long, wide and foreign labels, the longest at the edges."""
    draw, size = random.Random(0), 2100
    words = ["WWW", "illicit", "magnetohydrodynamics", "of", "réseau", "Ωμέγα", "сеть", "COVID-19", "R&D", "model"]
    places = np.random.default_rng(0).uniform(-1, 1, (size, 2))
    labels = [" ".join([*draw.choices(words, k=draw.randint(1, 4)), str(row)]) for row in range(size)]
    places[:4] = [(-1.1, 0), (1.1, 0), (0, 1.1), (0, -1.1)]
    labels[:4] = ["W" * 70, "a very long name for a term " * 4 + "indeed", "M" * 28, "Ж" * 25]
    items = pl.DataFrame(
        {
            "term": labels,
            "x": places[:, 0],
            "y": places[:, 1],
            "cluster": 1 + np.arange(size) % 12,
            "documents": 5000 // (1 + np.arange(size)),
        }
    )
    ends = np.arange(size)
    return sublang.term_map(Network.from_links(items, ends, (ends + 12) % size, np.ones(size)))


@pytest.fixture
def open_map(open_page):
    def opened(source, *, looks=None, **options):
        options = {"width": 1100, "height": 650} | options
        if not isinstance(source, str):
            sublang.save(source, "map.html", **looks or {})
        return Viewer(open_page(source if isinstance(source, str) else "map.html", **options))

    return opened


@pytest.fixture
def viewer(open_map, fields_map):
    return open_map(fields_map)
