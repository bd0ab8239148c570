"""A query, years and filters in the filter syntax of OpenAlex."""

import re
from collections.abc import Iterator
from urllib.parse import quote_plus

from sublang.errors import LimitError, OptionError
from sublang.formats.documents.selection import year_range
from sublang.options.fetching import FetchOptions

_SEARCH = "title_and_abstract.search"
_MOST_VALUES = 100
_MOST_BYTES = 3500  # of the 4,094 that an address may have; the rest is for the host and the cursor
_MOST_SEARCHES = 1000
_SIGNS = r"[,:;|!?<>+]"  # The filter syntax would take them for its own, and a search ignores punctuation.
_TOKEN = re.compile(r'"[^"]*"(?:~\d+)?|[()]|[^\s()"]+')
_OPERATORS = {"AND", "OR", "NOT"}


def plain_query(query: str) -> str:
    """The same search, without any sign that would end the filter or change it."""
    query = re.sub("[“”„]", '"', query)
    bare = re.sub(r'"[^"]*"', "phrase", query)
    if '"' in bare or bare.count("(") != bare.count(")"):
        raise OptionError("The query has a quotation mark or a parenthesis without its partner.")
    if re.search(r"\||(?<![^\s(])![\w(]", bare):
        raise OptionError("In a query, write OR in place of | and NOT in place of !.")
    if re.search(r"\*|\w\?\w", query):
        raise OptionError("This search takes no wildcards. It finds a word's inflections; join other forms with OR.")
    tokens = [*filter(None, map(_without_signs, _TOKEN.findall(query)))]
    if not any(re.search(r"\w", token) for token in tokens if token not in _OPERATORS):
        raise OptionError("The query has no words to search for.")
    return _joined(tokens)


def searches(query: str, options: FetchOptions) -> list[str]:
    """Values of `filter=`, whose results together answer a plain query. Several, if one would be too long."""
    given = [options.filter] if isinstance(options.filter, str) else options.filter or ()
    filters = sorted({_checked(part) for one in given for part in one.split(",")} | set(_years(options)))
    found = []
    for search in _within_limits([(_SEARCH, query), *filters]):
        found.append(search)
        if len(found) > _MOST_SEARCHES:
            raise LimitError(f"This would take over {_MOST_SEARCHES:,} searches. Shorten the query or the filters.")
    return found


def _without_signs(token: str) -> str:
    if token.startswith('"'):
        phrase, _, nearness = token[1:].partition('"')
        return f'"{" ".join(re.sub(_SIGNS, " ", phrase).split())}"{nearness}'
    words = re.sub(_SIGNS, " ", token).split()
    if len(words) > 1 and re.search(r"\d[,:]\d", token):  # 2,4-dinitrophenol is one thing
        return f'"{" ".join(words)}"'
    return f"({' '.join(words)})" if len(words) > 1 else "".join(words)


def _joined(tokens: list[str]) -> str:
    return " ".join(tokens).replace("( ", "(").replace(" )", ")")


def _checked(written: str) -> tuple[str, str]:
    if not (found := re.fullmatch(r"\s*([a-z][\w.-]*)\s*[:=]\s*(\S.*?)\s*", written)):
        raise OptionError("`filter` takes NAME:VALUE, such as type:article. Join several values with |, not a comma.")
    if found[1] == "api_key":
        raise OptionError("The key is no filter. Put it in the environment variable OPENALEX_API_KEY.")
    return found[1], found[2]


def _years(options: FetchOptions) -> Iterator[tuple[str, str]]:
    first, last = year_range(options.years) or (None, None)
    if first and last:
        yield "publication_year", str(first) if first == last else f"{first}-{last}"
    elif first:
        yield "publication_year", f">{first - 1}"
    elif last:
        yield "publication_year", f"<{last + 1}"


def _within_limits(filters: list[tuple[str, str]]) -> Iterator[str]:
    search = ",".join(f"{name}:{value}" for name, value in filters)
    if re.search("[\ud800-\udfff]", search):
        raise OptionError("The query or a filter is not valid text. Set the terminal to UTF-8, and type it again.")
    crowded = [place for place, (_, value) in enumerate(filters) if value.count("|") >= _MOST_VALUES]
    if not crowded and len(quote_plus(search)) <= _MOST_BYTES:
        yield search
        return
    for place in crowded or sorted(range(len(filters)), key=lambda place: -len(filters[place][1])):
        name, value = filters[place]
        if halves := _query_halves(value) if name == _SEARCH else _list_halves(value):
            for half in halves:
                yield from _within_limits([*filters[:place], (name, half), *filters[place + 1 :]])
            return
    raise LimitError("The query or a filter is too long for OpenAlex, and has no list of alternatives to split.")


def _list_halves(value: str) -> list[str]:
    values = value.split("|")
    middle = len(values) // 2
    return ["|".join(values[:middle]), "|".join(values[middle:])] if middle and "!" not in value else []


def _query_halves(query: str) -> list[str]:
    """Two queries whose union is this one: its longest OR list is cut, but never one that NOT applies to."""
    tokens = ["(", *_TOKEN.findall(query), ")"]
    groups: list[tuple[int, list[int], bool]] = []  # of each open one: its start, its own tokens, and if negated
    lists = []
    for place, token in enumerate(tokens):
        if groups and token != ")":
            groups[-1][1].append(place)
        if token == "(":
            groups.append((place, [], bool(groups) and (groups[-1][2] or tokens[place - 1] == "NOT")))
        elif token == ")" and groups:
            start, own, is_negated = groups.pop()
            if len(own) > 2 and not is_negated and all(tokens[between] == "OR" for between in own[1::2]):
                lists.append((place - start, start, own[1::2][len(own) // 4], place))
    if not lists:
        return []
    _, start, cut, end = max(lists)
    return [_joined(half[1:-1]) for half in (tokens[:cut] + tokens[end:], tokens[: start + 1] + tokens[cut + 1 :])]
