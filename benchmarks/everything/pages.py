"""How long a page takes to open, and to answer a click, in Chromium without a GPU."""

import shutil
import time
from contextlib import contextmanager

_PAINTED = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
_LARGEST_CIRCLE = """() => {
  const box = sublangMap.root.querySelector("#map").getBoundingClientRect();
  const node = sublangMap.model.nodes.reduce((one, other) => (other.documents > one.documents ? other : one));
  return [box.x + node.px, box.y + node.py];
}"""


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        program = shutil.which("chromium") or shutil.which("chromium-browser")
        yield playwright.chromium.launch(
            executable_path=program, args=["--disable-gpu", "--disable-background-networking"]
        )


def opened_and_clicked(browser, path):
    """Seconds until the page is painted, and until it is painted again after a click."""
    with browser.new_page(viewport={"width": 1400, "height": 850}) as page:
        opening = _until_painted(page, lambda: page.goto(path.as_uri()))
        place = _place_to_click(page)
        return opening, _until_painted(page, lambda: page.mouse.click(*place))


def _until_painted(page, action):
    start = time.perf_counter()
    action()
    page.evaluate(_PAINTED)
    return time.perf_counter() - start


def _place_to_click(page):
    """A map's largest circle, or else what accepts a term, sorts a table or gives a code."""
    if page.locator("canvas#map").count():
        return page.evaluate(_LARGEST_CIRCLE)
    choices = (page.locator(f"{own}:visible") for own in ("button:has-text('Accept')", "th button", "main button"))
    button = next(own for own in choices if own.count()).first
    button.scroll_into_view_if_needed()
    page.evaluate(_PAINTED)
    box = button.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
