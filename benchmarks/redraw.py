"""How long the map page takes to redraw 5,000 terms while panning and zooming.

"rest" is the full drawing, which happens once when a movement ends.
"""

from pathlib import Path

import numpy as np

import sublang
from benchmarks.everything.pages import chromium
from benchmarks.harness import DATA

__all__ = ["redraw"]

NETWORKS = DATA / "networks"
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
    sublangMap.root.querySelector("#map").getContext("2d").getImageData(0, 0, 1, 1);
    times.push(performance.now() - start);
  }
  return times.slice(10);
}"""


def redraw():
    network = sublang.load(NETWORKS / "chi_5000.tsv.gz", NETWORKS / "chi_5000.terms.tsv.gz", kind="network")
    sublang.save(sublang.term_map(network), path := Path("map.html").resolve())
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 1400, "height": 850})
        page.goto(path.as_uri())
        print(f"{len(network):,} terms in a window of 1400 × 850, Chromium {browser.version} without a GPU")
        for view in ("network", "density"):
            page.click(f"[data-view={view}]")
            for name, move in [*MOVES.items(), ("rest", MOVES["pan"])]:
                times = page.evaluate(FRAMES.replace("MOVE", move), name != "rest")
                median, slow = np.percentile(times, [50, 95])
                print(f"{view:8}{name:5} median {median:5.1f} ms   95th percentile {slow:5.1f} ms")
