"""How long the map page takes to redraw 5,000 terms while panning and zooming.

"rest" is the full drawing, which happens once when a movement ends.
Run: python benchmarks/redraw.py. It needs Chromium on PATH, and the folder of reference data in SUBLANG_DATA.
"""

import os
import shutil
import sys
import tempfile
from pathlib import Path

import numpy as np
from playwright.sync_api import sync_playwright

import sublang

NETWORKS = Path(os.environ.get("SUBLANG_DATA", Path(__file__).resolve().parents[2] / "shared")) / "networks"
MOVES = {
    "pan": "Object.assign(camera, { zoom: 1, panX: 120 * Math.sin(frame / 9), panY: 80 * Math.cos(frame / 7) })",
    "zoom": "Object.assign(camera, { zoom: 4 ** (1 - Math.cos(frame / 15)), panX: 0, panY: 0 })",
}
# Reading a pixel makes the browser finish its drawing, which it would otherwise put off.
FRAMES = """async (isMoving) => {
  const { camera, drawNow } = sublangMap;
  const times = [];
  for (let frame = 0; frame < 110; frame++) {
    await new Promise(requestAnimationFrame);
    MOVE;
    const start = performance.now();
    drawNow({ isMoving });
    document.getElementById("map").getContext("2d").getImageData(0, 0, 1, 1);
    times.push(performance.now() - start);
  }
  return times.slice(10);
}"""


def main() -> None:
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None or not NETWORKS.is_dir():
        sys.exit("This needs Chromium on PATH, and SUBLANG_DATA set to the folder that holds networks/.")
    network = sublang.load(NETWORKS / "chi_5000.tsv.gz", NETWORKS / "chi_5000.terms.tsv.gz", kind="network")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        path = Path(folder, "map.html")
        sublang.save(sublang.term_map(network), path)
        browser = playwright.chromium.launch(
            executable_path=chromium, args=["--disable-gpu", "--disable-background-networking"]
        )
        page = browser.new_page(viewport={"width": 1400, "height": 850})
        page.goto(path.as_uri())
        print(f"{len(network):,} terms in a window of 1400 × 850, Chromium {browser.version} without a GPU")
        for view in ("network", "density"):
            page.click(f"[data-view={view}]")
            for name, move in [*MOVES.items(), ("rest", MOVES["pan"])]:
                times = page.evaluate(FRAMES.replace("MOVE", move), name != "rest")
                median, slow = np.percentile(times, [50, 95])
                print(f"{view:8}{name:5} median {median:5.1f} ms   95th percentile {slow:5.1f} ms")


if __name__ == "__main__":
    main()
