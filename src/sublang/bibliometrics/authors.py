"""The authors of each document, one name for each person."""

from collections import Counter, defaultdict

import polars as pl

from sublang.bibliometrics.addresses import addresses_of
from sublang.bibliometrics.items import Items, Merging
from sublang.bibliometrics.mentions import as_written, items_of, listed
from sublang.bibliometrics.organisations import institution_key
from sublang.bibliometrics.people import Appearance, People, Person
from sublang.bibliometrics.person_names import PersonName, parsed, spelt_out
from sublang.corpus import Corpus

_NOBODY = r"(?i)^(\[?anonymous\]?|\[no author.*|et al\.?|n/?a)$"
_LARGEST_TEAM_WITH_ONE_HOME = 25
_SCHEMA = {"document": pl.UInt32, "form": pl.String, "name": pl.String, "reason": pl.String}


def authors(corpus: Corpus, merging: Merging) -> Items:
    mentions = listed(corpus, "authors")
    if not merging.is_on:
        return items_of(as_written(mentions), len(corpus), merging)
    appearances = _appearances(corpus, mentions.filter(~pl.col("form").str.contains(_NOBODY)))
    people = People(appearances).of(appearances)
    rows = [
        (one.document, one.form, name, person.reasons[one.form] if one.form != plain else None)
        for person, (plain, name) in zip(people, _names(people), strict=True)
        for one in person.appearances
    ]
    return items_of(pl.DataFrame(rows, _SCHEMA, orient="row"), len(corpus), merging)


def _appearances(corpus: Corpus, mentions: pl.DataFrame) -> list[Appearance]:
    """In an order that does not depend on that of the documents."""
    full = listed(corpus, "full_names").rename({"form": "full"})
    sizes = listed(corpus, "authors").group_by("document").len()
    full = full.join(sizes.join(full.group_by("document").len(), on=("document", "len")), on="document", how="semi")
    for beside in (full, listed(corpus, "author_ids").rename({"form": "ids"})):
        mentions = mentions.join(beside, on=("document", "place"), how="left")
    facts = corpus.facts.select("year", "title", "doi", "id").with_row_index("document")
    mentions = mentions.join(facts, on="document").with_columns(pl.col("full").fill_null(pl.col("form")))
    mentions = mentions.sort("year", "title", "doi", "id", "document", "place")
    forms = pl.concat([mentions["form"], mentions["full"]]).unique().to_list()
    surnames = {parsed(form).surname for form in forms if "," in form or form.endswith(".")}
    names = {form: parsed(form, surnames) for form in forms}
    teams: dict[int, list[Appearance]] = defaultdict(list)
    for document, year, short, long, ids in mentions.select("document", "year", "form", "full", "ids").iter_rows():
        team, name = teams[document], _completed(names[long], names[short])
        team.append(Appearance(long, name, (ids or "").split(), document, year, len(team), team))
    _add_addresses(corpus, teams, names)
    return [one for team in teams.values() for one in team]


def _completed(full: PersonName, short: PersonName) -> PersonName:
    """The short form may have initials that the full one lacks, and is surer of the surname."""
    if not full.given or (full.surname != short.surname and full.block[1] != short.block[1]):
        return short
    return PersonName(full.surname, full.given + short.given[len(full.given) :])


def _add_addresses(corpus: Corpus, teams: dict[int, list[Appearance]], names: dict[str, PersonName]) -> None:
    """An address that names no owner may be that of any author."""
    addresses = addresses_of(corpus, "addresses", "corresponding_address").group_by("document")
    for document, *columns in addresses.agg("owners", "institution", "country").iter_rows():
        by_block = defaultdict(list)
        for one in teams.get(document, ()):
            by_block[one.name.block].append(one)
        for owners, institution, country in zip(*columns, strict=True):
            blocks = [(names.get(owner) or parsed(owner)).block for owner in owners.split("; ")] if owners else by_block
            for one in (one for block in blocks for one in by_block.get(block, ())):
                if institution and (owners or len(by_block) <= _LARGEST_TEAM_WITH_ONE_HOME):
                    one.institutions.setdefault(institution_key(institution), institution)
                if country:
                    one.countries.add(country)


def _names(people: list[Person]) -> list[tuple[str, str]]:
    """Each person's best spelling, and that with an institution or a number where others share it."""
    plain = [_best_form(person) for person in people]
    sharers = Counter(map(str.lower, plain))
    used: Counter[str] = Counter()
    names = []
    for person, form in zip(people, plain, strict=True):
        if sharers[form.lower()] == 1:
            names.append((form, form))
            continue
        homes = Counter(home for one in person.appearances for home in one.institutions.values())
        home = homes.most_common(1)[0][0] if homes else ""
        used[key := f"{form} {home}".lower()] += 1
        names.append((form, f"{form} ({f'{home}, {used[key]}' if home and used[key] > 1 else home or used[key]})"))
    return names


def _best_form(person: Person) -> str:
    """The commonest of those that spell a given name out."""
    counts = Counter(one.form for one in person.appearances)
    is_full = {one.form: bool(spelt_out(one.name.given)) for one in person.appearances}
    return min(counts, key=lambda form: (not is_full[form], form.isupper(), -counts[form], -len(form), form))
