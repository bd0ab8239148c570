"""Uses the installed sublang as a new user would: `python tools/check_install.py`, in an empty folder.

It needs nothing but a plain install, so it shows a data file or a dependency that the package lacks.
"""

import subprocess
import sys
from pathlib import Path

import httpx

import sublang

PROGRAM = Path(sys.executable).with_name("sublang")


def check_map() -> None:
    sublang.save(sublang.example_corpus(), "example.csv")
    subprocess.run([PROGRAM, "map", "example.csv", "-o", "map.html", "-o", "map.png"], check=True)
    assert "sublangMap" in Path("map.html").read_text(encoding="utf-8")
    assert Path("map.png").read_bytes().startswith(b"\x89PNG")


def check_terms() -> None:
    Path("star.txt").write_text("The neutron star has an accretion disk.", encoding="utf-8")
    subprocess.run([PROGRAM, "terms", "star.txt", "-o", "terms.html", "-o", "terms.csv"], check=True)
    assert "neutron star" in Path("terms.csv").read_text(encoding="utf-8")


def check_classifier() -> None:
    texts = ["The star has a disk.", "A star and its disk.", "The cow eats hay.", "A cow and its hay."] * 3
    model = sublang.Classifier().fit(texts, ["sky", "sky", "farm", "farm"] * 3)
    assert list(model.predict(["Hay for the cow."])) == ["farm"]


def check_app() -> None:
    with subprocess.Popen([PROGRAM, "app", "--no-browser"], stdout=subprocess.PIPE, text=True) as app:
        try:
            with httpx.Client(follow_redirects=True, trust_env=False) as client:
                page = client.get(app.stdout.readline().strip()).raise_for_status()
                assert 'id="app"' in page.text
                client.get(page.url.join("static/api.js")).raise_for_status()
        finally:
            app.terminate()


if __name__ == "__main__":
    assert Path(sublang.__file__).is_relative_to(sys.prefix), "This is the checkout, not an installed package."
    for check in (check_map, check_terms, check_classifier, check_app):
        check()
    print("The installed package works.")
