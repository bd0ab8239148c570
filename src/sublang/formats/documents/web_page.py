"""The main text of a web page."""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser
from itertools import accumulate

from sublang.formats.documents.cleaning.markup import after_digit

_UNSEEN = frozenset(
    "script style nav noscript template svg annotation teiheader ref-list journal-meta button select rt iframe".split()
)
_INLINE = frozenset(
    "a abbr b bdi bold cite code em font hi i italic kbd mark q s sc small span strong sub sup time tt u "
    "var wbr xref ins del dfn big samp ruby img".split()
)
_EMPTY = frozenset("area base br col embed hr img input link meta source track wbr".split())
_CLOSED_BY_NEXT = frozenset("p li dt dd td th tr option".split())
_AROUND_TAGS = frozenset("aside footer dialog menu form".split())
_AROUND_ROLES = frozenset("navigation banner contentinfo complementary search dialog doc-bibliography".split())
_AROUND_NAMES = re.compile(
    r"(?<![a-z])(?:nav(?:bar|box|igation)?|menu|side-?bar|footer|masthead|breadcrumbs?|cookies?|consent|comments?|share|"
    r"sharing|social|related|recommended|newsletter|subscribe|promo|advert\w*|ads?|popup|modal|toc|skip|"
    r"references?|ref-?list|bibliography|editsection|headerlink|sr-only|visually-?hidden)(?![a-z])"
)
_DEEPEST = 200


@dataclass(eq=False)
class _Element:
    tag: str
    parent: "_Element | None" = None
    is_around: bool = False  # by its own markup, it surrounds the content
    is_main: bool = False
    start: int = 0  # its span among the pieces of text
    end: int = 0
    plain: int = 0  # characters outside links
    linked: int = 0
    links: int = 0


@dataclass(eq=False)
class _Page(HTMLParser):
    title: list[str] = field(default_factory=list)
    pieces: list[str] = field(default_factory=list)
    closed: list[_Element] = field(default_factory=list)
    opened: list[_Element] = field(default_factory=list)
    has_title: bool = False

    def __post_init__(self) -> None:
        super().__init__()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _CLOSED_BY_NEXT and self.opened and self.opened[-1].tag == tag:
            self.close_last()
        self._separate(tag)
        if tag in _EMPTY or (len(self.opened) > _DEEPEST and tag not in ("script", "style")):
            return
        given = {name: (value or "").lower() for name, value in attrs}
        is_around = (
            tag in _AROUND_TAGS
            or (tag == "header" and not any(one.is_main for one in self.opened))
            or given.get("role") in _AROUND_ROLES
            or "hidden" in given
            or bool(re.search(r"display: ?none", given.get("style", "")))
            # An id made from a heading, such as "social-policy", says nothing of the layout.
            or bool(_AROUND_NAMES.search(given.get("class", "")) or _AROUND_NAMES.fullmatch(given.get("id", "")))
        )
        is_main = tag in ("main", "article") or given.get("role") == "main" or given.get("itemprop") == "articlebody"
        name = "anchor" if tag == "a" and "href" not in given else tag
        parent = self.opened[-1] if self.opened else None
        self.opened.append(_Element(name, parent, is_around, is_main, len(self.pieces)))

    def handle_endtag(self, tag: str) -> None:
        name = "anchor" if tag == "a" and self.opened and self.opened[-1].tag == "anchor" else tag
        if any(one.tag == name for one in self.opened):
            while self.close_last().tag != name:
                pass
        self._separate(tag)

    def handle_data(self, data: str) -> None:
        tags = {one.tag for one in self.opened}
        if tags & _UNSEEN:
            return
        text = re.sub(r"\s+", " ", data)
        if tags & {"title", "article-title"} and not self.has_title:
            self.title.append(text)
            return
        if self.opened:
            element = self.opened[-1]
            if element.tag in ("sup", "sub") and self.pieces and self.pieces[-1][-1:].isdigit():
                text = after_digit(text, is_raised=element.tag == "sup")
            element.linked += len(text.strip()) * ("a" in tags)
            element.plain += len(text.strip()) * ("a" not in tags)
        self.pieces.append(text)

    def close_last(self) -> _Element:
        element = self.opened.pop()
        element.end = len(self.pieces)
        element.links += element.tag == "a"
        self.has_title = self.has_title or (bool(self.title) and element.tag in ("title", "article-title"))
        if parent := element.parent:
            parent.plain += element.plain
            parent.linked += element.linked
            parent.links += element.links
        self.closed.append(element)
        return element

    def _separate(self, tag: str) -> None:
        if tag not in _INLINE:
            self.pieces.append("\n" if tag == "br" else "\n\n")


def main_text(html: str) -> tuple[str, str, int]:
    """The title, the text, and the number of words around it that were left out."""
    page = _Page()
    # The parser rejects an odd "<![", and closing it on an unfinished tag takes quadratic time.
    page.feed(re.sub(r"<!\[(?!CDATA\[)", "<!", html) + "<p>")
    while page.opened:
        page.close_last()
    everything = "".join(page.pieces)
    text = "".join(_main_pieces(page))
    text = text if text.strip() else everything
    text = re.sub(r"\n{3,}", "\n\n", re.sub(r" *\n *", "\n", re.sub(" +", " ", text)))
    return "".join(page.title).strip(), text, max(0, len(everything.split()) - len(text.split()))


def _main_pieces(page: _Page) -> list[str]:
    pieces = page.pieces.copy()
    total = sum(one.plain for one in page.closed if one.parent is None)
    # A wrapper of the whole page may be a form, or have a class such as "with-sidebar".
    longest = max((one for one in page.closed if one.is_main), key=lambda one: one.plain, default=None)
    for one in page.closed:
        holds_main = longest and one.start <= longest.start and longest.end <= one.end and longest.plain > 0.2 * total
        is_wrapper = holds_main or (one.plain > 0.5 * total and not (longest and longest.plain > 0.2 * total))
        is_links = one.tag not in _INLINE and one.links > 2 and one.linked > 3 * one.plain and not one.is_main
        is_code = one.tag == "code" and one.parent and one.parent.tag == "pre"
        if (one.is_around or is_links or is_code) and not is_wrapper and one.tag not in ("html", "body"):
            pieces[one.start : one.end] = ["\n\n" * (piece == "\n\n") for piece in pieces[one.start : one.end]]
    lengths = [0, *accumulate(len(piece.strip()) for piece in pieces)]
    # An element that is marked as the content, and does hold most of what is left.
    mains = (one for one in page.closed if one.is_main and lengths[one.end] - lengths[one.start] > 0.6 * lengths[-1])
    main = min(mains, key=lambda one: (one.tag == "article", one.end - one.start), default=None)
    return pieces[main.start : main.end] if main else pieces
