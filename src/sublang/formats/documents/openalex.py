"""OpenAlex works, flattened to the columns of its CSV export."""

import json
from typing import Any

from sublang.formats.documents.paths import follow
from sublang.formats.documents.people import Person, address_lines, orcid, people_columns

_PATHS = (
    "id doi title display_name abstract publication_year publication_date type language cited_by_count "
    "authorships.countries authorships.institutions.display_name primary_location.source.display_name "
    "keywords.display_name topics.display_name primary_topic.display_name referenced_works biblio.volume "
    "biblio.first_page biblio.last_page primary_topic.subfield.display_name primary_topic.field.display_name "
    "open_access.is_oa is_retracted"
).split()


def is_work(record: dict[str, Any]) -> bool:
    is_nested = "display_name" in record or "authorships" in record
    return "abstract_inverted_index" in record or (is_nested and "openalex.org/W" in str(record.get("id")))


def flattened(work: dict[str, Any]) -> dict[str, Any]:
    """Keeps every plain field too, such as a label that the user added."""
    record = {name: value for name, value in work.items() if not isinstance(value, dict | list)}
    record.pop("abstract_inverted_index", None)
    for path in _PATHS:
        if values := [value for value in follow(work, path) if not isinstance(value, dict)]:
            record[path] = values[0] if len(values) == 1 else list(dict.fromkeys(values))
    record["abstract"] = abstract_of(work.get("abstract_inverted_index")) or record.get("abstract")
    authorships = [item for item in follow(work, "authorships") if isinstance(item, dict)]
    people = list(map(_person, authorships))
    columns = people_columns(people)
    corresponding = (person for person, item in zip(people, authorships, strict=True) if item.get("is_corresponding"))
    details = {
        "authorships.author.display_name": columns.get("authors"),
        "authorships.ids": columns.get("author_ids"),
        "authorships.addresses": columns.get("addresses"),
        "authorships.corresponding_address": address_lines(corresponding),
    }
    return {"title": None} | record | {name: value for name, value in details.items() if value}


def _person(authorship: dict[str, Any]) -> Person:
    def texts(path: str) -> list[str]:
        return [value for value in follow(authorship, path) if value and isinstance(value, str)]

    name = (texts("author.display_name") or texts("raw_author_name") or [""])[0]
    ids = [f"openalex:{link.rpartition('/')[2]}" for link in texts("author.id")]
    return Person(name, [*ids, *map(orcid, texts("author.orcid"))], texts("raw_affiliation_strings"))


def abstract_of(index: Any) -> str:
    """The text of an inverted index, which tables and some dumps hold as a string of JSON."""
    if isinstance(index, str):
        try:
            index = json.loads(index)
        except (ValueError, RecursionError):
            return ""
    if not isinstance(index, dict):
        return ""
    words = [(place, word) for word, places in index.items() if isinstance(places, list) for place in places]
    return " ".join(word for _, word in sorted(w for w in words if isinstance(w[0], int)))
