"""Firefox does not tell Playwright of downloads, so the tests watch its download folder."""

import shutil
import time
from contextlib import contextmanager
from functools import partial
from types import SimpleNamespace


def watch(folder, patch):
    """Replaces `Page.expect_download`, and returns the preferences that Firefox needs."""

    @contextmanager
    def expect_download(_):
        for earlier in folder.iterdir():
            earlier.unlink()
        download, deadline = SimpleNamespace(), time.monotonic() + 15
        yield download
        while not (done := [file for file in folder.iterdir() if file.suffix != ".part" and file.stat().st_size]):
            assert time.monotonic() < deadline, "Nothing was downloaded."
            time.sleep(0.05)
        (file,) = done
        download.value = SimpleNamespace(
            suggested_filename=file.name, path=lambda: file, save_as=partial(shutil.copy, file)
        )

    patch.setattr("playwright.sync_api.Page.expect_download", expect_download)
    return {
        "browser.download.folderList": 2,
        "browser.download.dir": str(folder),
        "browser.download.alwaysOpenPanel": False,
    }
