import pytest

import sublang
from sublang.options.reading import ReadOptions
from sublang.options.terms import TermOptions


def tmx(*units, source="en-GB"):
    body = "".join(
        f'<tu>{"".join(more)}<note>Checked</note><tuv xml:lang="en-GB"><seg>{english}</seg></tuv>\n'
        f'<tuv lang="DE-de"><seg>{german}</seg></tuv></tu>\n'
        for english, german, *more in units
    )
    return (
        '<?xml version="1.0" encoding="UTF-16"?>\n<!DOCTYPE tmx SYSTEM "tmx14.dtd">\n'
        f'<tmx version="1.4"><header srclang="{source}"/><body>{body}</body></tmx>'
    )


PUMP = ('The <bpt i="1">&lt;b&gt;</bpt>bilge pump<ept i="1">&lt;/b&gt;</ept>s run<ph>\\line</ph>dry.', "Sie läuft.")
VALVE = ("Close the <hi>sea&#x1E;valve</hi><ph>{1}</ph>.", "Ventil schließen.")
XLIFF_1 = """<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">
<file original="pump.docx" source-language="en-US" target-language="fr-FR"><header><note>Rush</note></header><body>
<group><trans-unit id="1"><source>Prime the <g id="1">pump</g>.<x id="2"/>Wait.</source>
<seg-source><mrk mtype="seg">Prime the pump.</mrk></seg-source><note>Ask</note>
<target><mrk mtype="seg">Amorcez<mrk mtype="x-sdl-deleted"> vite</mrk>.</mrk><mrk mtype="seg">Attendez.</mrk></target>
<alt-trans><source>Old</source><target>Vieux</target></alt-trans></trans-unit></group>
<trans-unit id="2" translate="no"><source>PN_77</source></trans-unit>
<trans-unit id="3"><source>Stop.</source><target state="new">Stop.</target></trans-unit></body></file>
<file original="valve.docx" source-language="en-US"><body><trans-unit id="1"><source>Open it.</source></trans-unit>
</body></file></xliff>"""
XLIFF_2 = """<xliff xmlns="urn:oasis:names:tc:xliff:document:2.0" version="2.1" srcLang="en" trgLang="fr"><file id="f">
<unit id="1"><m:matches xmlns:m="urn:m"><m:match><source>Old</source></m:match></m:matches>
<notes><note>Ask</note></notes><originalData><data id="d">[b]</data></originalData>
<segment><source>Prime the <pc id="1">pump</pc>.</source><target>Amorcez.</target></segment>
<segment><source><sc id="2"/>Wait<ec startRef="2"/>.</source><target>Attendez.</target></segment></unit>
</file></xliff>"""


@pytest.fixture
def saved(tmp_path):
    def save(text, name="memory.tmx", encoding="utf-16"):
        (tmp_path / name).write_text(text, encoding)
        return tmp_path / name

    return save


def texts(path, **options):
    return sublang.read(path, **options).table["text"].to_list()


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-be", "utf-8-sig"])
def test_a_memory_is_read_in_one_language_without_codes(saved, encoding):
    path = saved(tmx(PUMP, VALVE), encoding=encoding)
    assert texts(path) == texts(path, language="en") == ["The bilge pumps run dry.", "Close the sea valve."]
    assert texts(path, language="de_AT") == ["Sie läuft.", "Ventil schließen."]
    assert "source language, en" in sublang.read(path).account[0].notes[0]


def test_a_missing_or_open_language_lists_the_choices(saved):
    with pytest.raises(sublang.SublangError, match=r"no text in 'fr'.*de-de, en-gb"):
        texts(saved(tmx(PUMP)), language="fr")
    with pytest.raises(sublang.SublangError, match=r"no single source language.*de-de, en-gb"):
        texts(saved(tmx(PUMP, source="*all*")))
    with pytest.raises(sublang.SublangError, match=r"source languages differ.*de, en"):
        texts([saved(tmx(PUMP)), saved(tmx(VALVE, source="de-DE"), "back.tmx")])


def test_documents_are_originals_or_passages_and_repeats_are_read_once(saved):
    origin = '<prop type="x-document">manual</prop>'
    assert texts(saved(tmx((*PUMP, origin), (*VALVE, origin)))) == ["The bilge pumps run dry.\n\nClose the sea valve."]
    path = saved(tmx(PUMP, (PUMP[0], "Anders.")))
    assert (len(texts(path)), len(texts(path, keep_duplicates=True))) == (1, 2)
    ids = sublang.read(saved(tmx(*((f"Check bolt {n}.", "Gut.") for n in range(1200))))).table["id"]
    assert (len(ids), ids[1]) == (60, "memory.tmx: 21-40")


@pytest.mark.parametrize(
    ("text", "english"),
    [(XLIFF_1, ["Prime the pump. Wait.\n\nStop.", "Open it."]), (XLIFF_2, ["Prime the pump. Wait."])],
)
def test_xliff_gives_each_segment_once(saved, text, english):
    path = saved(text, "job.sdlxliff", "utf-8")
    assert texts(path) == english
    assert texts(path, language="fr") == ["Amorcez. Attendez."]


def test_the_language_reaches_the_reader_from_a_project(saved):
    path = saved(tmx(PUMP, VALVE, source="de-DE"))
    for reading, options in [({}, {"language": "en"}), ({"language": "en"}, {})]:
        project = sublang.Project((path,), ReadOptions(**reading), cache=False)
        assert "sea valve" in project.run(TermOptions(**options)).ranked["term"]


@pytest.mark.parametrize("command", [["read"], ["terms", "--all"]])
def test_commands_read_the_language_given(saved, run, command):
    assert "bilge pump" in run(*command, saved(tmx(PUMP, VALVE, source="de-DE")), "--language", "en").out
