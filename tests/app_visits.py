"""The app in a browser, used as a person would."""

from contextlib import contextmanager

import invented
import polars as pl
from playwright.sync_api import expect

PATIENCE = 30_000


def export(rows=None):
    return pl.DataFrame(rows or invented.records()).write_csv().encode()


class Tab:
    def __init__(self, page):
        self.page, self.result = page, page.frame_locator("iframe")

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def go(self, title):
        self.page.get_by_role("navigation").get_by_role("link", name=title).click()
        self.sees(title, "main h1")

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def sees(self, text, selector="#app"):
        expect(self.page.locator(selector).first).to_contain_text(text, timeout=PATIENCE)

    def result_has(self, text, selector="main"):
        expect(self.result.locator(selector)).to_contain_text(text, timeout=PATIENCE)
        expect(self.page.locator(".cover")).to_have_count(0)

    def choose(self, button, files):
        """`files` maps names to bytes."""
        with self.page.expect_file_chooser() as chooser:
            self.press(button)
        chooser.value.set_files([{"name": name, "mimeType": "", "buffer": own} for name, own in files.items()])

    def drop(self, files):
        self.page.evaluate(
            """(files) => {
                const dataTransfer = new DataTransfer();
                for (const [name, bytes] of files) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
                document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
            }""",
            [[name, list(content)] for name, content in files.items()],
        )

    def download(self, name):
        with self.page.expect_download() as started:
            self.page.get_by_text(name, exact=True).click()
        return started.value.path()


@contextmanager
def visits(browser):
    """Gives a function that opens a tab. A script's error fails the test, as does a request to anywhere else."""
    context, faults = browser.new_context(viewport={"width": 1300, "height": 900}), []
    context.set_default_timeout(PATIENCE)

    def visit(app, place=""):
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda asked: asked.url.startswith((app.address, "blob:", "data:")) or faults.append(asked))
        page.goto(f"{app.address}#/{place}")
        return Tab(page)

    yield visit
    context.close()
    assert not faults, faults
