import invented
import pytest

import sublang


@pytest.fixture(scope="module")
def corpus():
    texts = [row["text"] for row in invented.records()]
    texts[::2] = [text.replace("the tractor", "the harvester") for text in texts[::2]]
    return sublang.Corpus.from_texts([*texts, "The tractor, also called a harvester, is slow."])


def test_accepting_a_synonym_writes_a_thesaurus_line(open_map, corpus):
    viewer = open_map(sublang.term_map(corpus))
    pair = {"tractor", "harvester"}
    assert pair <= set(viewer.nodes("count"))
    assert "Possible synonyms" not in viewer.find("quasar").text_content()
    assert "also called" in viewer.find("tractor").locator(".suggestion").inner_text()

    viewer.panel("edits").get_by_role("button", name="Accept").click()
    assert len(pair & set(viewer.nodes("count"))) == 1
    assert viewer.page.locator(".suggestion").count() == 0
    again = sublang.term_map(
        corpus, thesaurus=sublang.load(viewer.download("edits", "Download thesaurus"), kind="thesaurus")
    )
    assert dict(again.table["term", "documents"].rows()) == viewer.nodes("count")

    viewer.panel("edits").get_by_text("Undo").click()
    viewer.find("harvester").get_by_role("button", name="Accept").click()
    assert len(pair & set(viewer.nodes("count"))) == 1
