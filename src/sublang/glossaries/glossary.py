"""A dictionary of a field."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property

import polars as pl

from sublang.errors import OptionError, SublangError
from sublang.groups import Groups, label_key
from sublang.text.languages import USUAL
from sublang.text.languages.en.packaged import wordnet_senses
from sublang.text.languages.frequencies import common_words
from sublang.text.spelling import folded

_COMMON_WORDS = "the common words of wordfreq"
_BRACKETED = re.compile(r"\s+\(([^()]*)\)")
_SUBJECT_LABEL = re.compile(r"[(\[][A-Za-z][A-Za-z .,&]{2,30}[)\]]")


@dataclass(frozen=True)
class Entry:
    term: str
    definitions: tuple[str, ...] = ()
    synonyms: tuple[str, ...] = ()
    subject: str = ""
    broader: tuple[str, ...] = ()

    @property
    def is_marked(self) -> bool:
        """Whether it is said to belong to a subject field, in a column or at the start of a definition."""
        return bool(self.subject) or any(_SUBJECT_LABEL.match(definition) for definition in self.definitions)


@dataclass(frozen=True, eq=False)
class Glossary:
    name: str
    entries: tuple[Entry, ...]
    translations: Mapping[str, "Glossary"] = field(default_factory=dict)  # by language, if none was chosen of several

    @classmethod
    def of(cls, name: str, entries: Iterable[Entry | str]) -> "Glossary":
        """Entries with the same headword, in any letter case, become one."""
        merged: dict[str, Entry] = {}
        for given in entries:
            entry = Entry(given) if isinstance(given, str) else given
            if term := " ".join(entry.term.split()):
                first = merged.get(term.casefold(), Entry(term))
                definitions, synonyms, broader = (
                    tuple(dict.fromkeys(filter(None, getattr(first, name) + getattr(entry, name))))
                    for name in ("definitions", "synonyms", "broader")
                )
                subject = first.subject or entry.subject
                merged[term.casefold()] = Entry(first.term, definitions, synonyms, subject, broader)
        return cls(name, tuple(merged.values()))

    @property
    def marks_subjects(self) -> bool:
        return self.name != _COMMON_WORDS

    def in_language(self, code: str) -> "Glossary":
        return self.translations.get(code, self)

    def __len__(self) -> int:
        return len(self.entries)

    def __repr__(self) -> str:
        defined = sum(bool(entry.definitions) for entry in self.entries)
        return f"<Glossary {self.name!r}: {len(self):,} entries, {defined:,} with a definition>"

    @cached_property
    def forms(self) -> pl.DataFrame:
        """Each way that an `entry` is written, its headword first: the `form`, and its `lower` case."""
        rows = [
            (number, form)
            for number, entry in enumerate(self.entries)
            for name in (entry.term, *entry.synonyms)
            for form in written_forms(name)
        ]
        table = pl.DataFrame(rows, {"entry": pl.Int64, "form": pl.String}, orient="row")
        return table.with_columns(lower=folded(table["form"])).unique(
            ["entry", "lower"], keep="first", maintain_order=True
        )

    def definitions_of(self, word: str) -> list[str]:
        entries = self.forms.filter(pl.col("lower") == word)["entry"]
        return list(dict.fromkeys(text for entry in entries for text in self.entries[entry].definitions))


def written_forms(headword: str) -> list[str]:
    """Both forms of "gross domestic product (GDP)". In "function (mathematics)" the bracket is only a gloss."""
    if "(" not in headword:
        return [headword]
    bare = _BRACKETED.sub("", headword).strip() or headword
    forms = [bare]
    for inside in _BRACKETED.findall(headword):
        alias = re.match(r"(?:also(?: known as| called)?,?|or|aka|plural[ :=]+|pl\.|singular[ :=]+)\s*\b(.+)", inside)
        has_capitals = re.fullmatch(r"[\w&./+-]+", inside) and sum(map(str.isupper, inside)) > 1
        # "emf" and "Gy" have no capitals to show it, but their letters come from the headword.
        is_acronym = has_capitals or (1 < len(inside) < 5 and re.match(".*".join(map(re.escape, inside)), bare, re.I))
        if alias and alias.start(1) > 2 and not inside[alias.start(1) - 1].isalpha():
            forms += re.split(r", | or ", alias[1])
        elif is_acronym or (" " not in bare and bare.isupper() and inside[:1].upper() == bare[0] and " " in inside):
            forms.append(inside)
    return forms


@cache
def general_dictionary(language: str = USUAL) -> Glossary:
    """WordNet's word list, where an entry is marked if any of its senses has a topic; or a language's common words."""
    if language != USUAL:
        # wordfreq writes ß as ss.
        entries = (Entry(word, synonyms=(word.replace("ss", "ß"),) * ("ss" in word)) for word in common_words(language))
        return Glossary(_COMMON_WORDS, tuple(entries))
    words = wordnet_senses().group_by("lemma", maintain_order=True).agg(pl.col("topic").drop_nulls().first())
    return Glossary("general", tuple(Entry(lemma, subject=topic or "") for lemma, topic in words.iter_rows()))


def general_or_default(general: object, language: str) -> Glossary:
    if general is None:
        return general_dictionary(language)
    if not isinstance(general, Glossary):
        raise OptionError('`general` takes a Glossary. For a file, use sublang.load(path, kind="glossary").')
    return general.in_language(language)


def by_group(
    glossaries: Glossary | Mapping[str, Glossary], groups: Groups, language: str = USUAL
) -> dict[int, Glossary]:
    """The glossary of each group that has one. Names match in any letter case, with spaces, hyphens or underscores."""
    if isinstance(glossaries, Glossary):
        return dict.fromkeys(range(len(groups)), glossaries.in_language(language))
    if not isinstance(glossaries, Mapping) or not all(isinstance(own, Glossary) for own in glossaries.values()):
        raise OptionError("This takes a Glossary. Make one with sublang.load(path) or Glossary.of(name, terms).")
    numbers = {loose(name): number for number, name in enumerate(groups.names)}
    numbers |= {name: number for number, name in enumerate(groups.names)}
    for name in glossaries:
        if name not in numbers and loose(name) not in numbers:
            known = ", ".join(groups.names[:30])
            raise SublangError(f"No document is in the group '{name}'. Name each glossary after one of: {known}.")
    return {
        numbers.get(name, numbers.get(loose(name), 0)): glossary.in_language(language)
        for name, glossary in glossaries.items()
    }


def loose(name: str) -> str:
    return re.sub(r"[\s_-]+", " ", label_key(name))
