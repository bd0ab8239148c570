import shutil
from pathlib import Path

import invented
import pytest

import sublang

AUTHORS = {"Ann": "Author A", "Bo": "Author B"}


def write(*names):
    for name in names:
        Path(name).parent.mkdir(exist_ok=True, parents=True)
        author = AUTHORS.get(Path(name).name.partition("_")[0], "Author A")
        Path(name).write_text(invented.work(author, 600, name), encoding="utf-8")


@pytest.fixture
def corpus():
    write(*(f"corpus/{author}_{title}.txt" for author in AUTHORS for title in ("Rain", "Snow", "Wind_1", "Wind_2")))


def test_what_a_name_says():
    names = {
        "Ann_Rain.txt": ("Ann", "Rain"),
        "Ann_Wind_2.TXT": ("Ann", "Wind"),
        "Ann_Year_1984.md": ("Ann", "Year_1984"),
        "Bo_Essay_1.txt": ("Bo", "Essay_1"),
        "Bo_Essay_2.txt": ("Bo", "Essay_2"),
        "Cy_Saga_vol_II_ch3.txt": ("Cy", "Saga"),
        "my_set/E. Bronte\u0308 _ The Moor.txt": ("E. Brontë", "The Moor"),
        "my_set/disputed.txt": ("", ""),
        "漱石＿猫.txt": ("漱石", "猫"),
    }
    write(*(f"in/{name}" for name in names))
    read = sublang.read("in")
    found = zip(read.column("Author"), read.column("work"), strict=True)
    assert sorted(found) == sorted(names.values())


@pytest.mark.parametrize("command", ["train", "evaluate", "style", "compare", "distances"])
def test_commands_take_authors_from_an_archive(run, corpus, command):
    outcome = run(command, shutil.make_archive("corpus", "zip", ".", "corpus"), "--by", "author")
    assert "2 labels" in outcome.err if command == "train" else "Ann" in outcome.out and "Bo" in outcome.out


def test_nothing_is_added_unless_it_is_asked_for():
    write("in/chapter_01.txt", "in/chapter_02.txt", "in/preface_1.txt")
    read = sublang.read("in")
    assert read.table.columns == ["id", "title", "text", "year", "doi", "keywords", "folder"]
    assert not any(
        "chapter" in table.write_json() for name, table in sublang.overview(read).tables.items() if "author" in name
    )


def test_a_column_of_authors_comes_first():
    corpus = sublang.Corpus.from_texts(["a", "b"], ids=["x_1.txt", "y_1.txt"], author=["Ann", "Bo"])
    assert corpus.column("author").to_list() == ["Ann", "Bo"]
    with pytest.raises(sublang.SublangError, match=r"no column 'author'.*keywords\.$"):
        sublang.Corpus.from_texts(["a"], ids=["W_123"]).column("author")


@pytest.mark.parametrize("column", ["label", "folder"])
def test_an_error_suggests_the_names(run, corpus, column):
    assert "--by author takes the labels" in run("train", "corpus", "--by", column, status=1).err


def test_an_error_says_how_to_name_files(run):
    write("in/one.txt", "in/two.txt")
    assert "name the files as Author_Title.txt" in run("train", "in", "--by", "author", status=1).err


def test_parts_of_a_work_stay_on_one_side(corpus):
    read = sublang.read("corpus")
    assert sublang.evaluate(read, "author", method="delta").settings["tested by"].startswith("3")
    write("test/Ann_Wind_3.txt", "test/Bo_Hail.txt")
    notes = sublang.evaluate(read, "author", method="delta", test=sublang.read("test")).notes
    assert "2 documents of the test set were taken out of the training set." in notes


def test_distances_find_the_authors_themselves(corpus):
    assert sublang.distances(sublang.read("corpus")).settings["grouped by"] == "author"
    assert len(sublang.read("corpus", where={"author": "bo"})) == 4
    write(*(f"in/{author}/chapter_{number}.txt" for author in AUTHORS for number in (1, 2)))
    result = sublang.distances(sublang.read("in"))
    assert result.texts["text", "author"].row(0) == ("Ann/chapter_1", "Ann")
