"""What a network's page and methods paragraph say about its items and links."""

import polars as pl

from sublang.bibliometrics.items import Merging
from sublang.bibliometrics.networks.choosing import Choice
from sublang.bibliometrics.networks.kinds import Kind
from sublang.bibliometrics.networks.papers import short_references
from sublang.maps.limits import merging_sentences
from sublang.networks.provenance import Provenance
from sublang.options.networks import NetworkOptions

_CITED = "Perianes-Rodriguez et al., 2016"
_REFERENCES = {
    _CITED: "Perianes-Rodriguez, A., Waltman, L., & Van Eck, N. J. (2016). Constructing bibliometric networks: A "
    "comparison between full and fractional counting. Journal of Informetrics, 10(4), 1178–1195."
}
# For each relation: when two items are linked, and what fractional counting does.
_MEANINGS = {
    "co-authorship": ("they share a document", "a document with n {} adds 1/(n − 1) to each of its links; " + _CITED),
    "co-citation": ("a document cites both", "a document with n {} adds 1/(n − 1) to each of its links; " + _CITED),
    "bibliographic coupling": (
        "they cite the same works",
        "a work that n documents cite adds 1/(n − 1) for each pair of them; " + _CITED,
    ),
    "citation": ("one cites the other", "a document that cites n of the others adds 1/n to each of those links"),
}


def described(
    kind: Kind, choice: Choice, names: pl.Series, options: NetworkOptions, *, ranked_by: str, crowded: int, lacking: int
) -> Provenance:
    """`crowded` documents have too many items to make links, and `lacking` ones have nothing to make them from."""
    plural, merging, most = kind.plural, Merging.of(options), options.max_per_document or kind.max_per_document
    meaning, fractional = _MEANINGS[kind.relation]
    is_full, lines = options.counting == "full", merging.thesaurus.replacements
    least = f", of those with at least {choice.min_documents}" if choice.min_documents > 1 else ""
    passed_over = f", passing over {len(choice.unlinked):,} without a link" if len(choice.unlinked) else ""
    sentences = [
        f"It shows the {len(choice.items):,} {plural} with the most {ranked_by}{least}{passed_over}.",
        f"Two {plural} are linked when {meaning}.",
    ]
    if kind.singular == "cited author":
        sentences.append("Only the first author of a reference was counted.")
    sentences.append("Variant spellings were merged." if merging.is_on else "Names were counted as they are written.")
    sentences += merging_sentences((), lines)
    notes = _notes(kind, choice, names, options, ranked_by)
    if crowded:
        sentences.append(f"Documents with more than {most} {plural} ({crowded:,}) made no links.")
        notes.append(f"{sentences[-1]} `max_per_document` sets the limit.")
    if lacking:
        field = plural if kind.relation == "co-authorship" else "references"
        notes.append(f"Documents without {field}: {lacking:,}.")
    settings: dict[str, object] = {"network": f"{kind.relation} of {plural}", "counting": options.counting}
    settings |= {} if kind.is_of_documents else {"minimum documents": choice.min_documents}
    settings |= {f"most {plural} in a document": most} if most else {}
    settings |= {"variants": "merged" if merging.is_on else "kept"} | ({"thesaurus lines": len(lines)} if lines else {})
    counting = "full counting" if is_full else f"fractional counting ({fractional.format(plural)})"
    return Provenance(
        plural,
        tuple(sentences),
        f"{kind.relation.capitalize()}, with {counting},",
        is_binary=is_full and not crowded and kind.relation in ("co-authorship", "co-citation"),
        settings=settings,
        notes=tuple(notes),
        thesaurus=lines,
        references=_REFERENCES,
        cluster_names=merging.thesaurus.named_clusters(),
        singular=kind.singular,
        short_labels=short_references(names[choice.items]) if plural == "references" else {},
        title=f"{kind.relation.split()[-1].capitalize()} of {plural}"
        if kind.relation != "citation"
        else "Citation network",
        link_meaning=meaning,
        are_cited=kind.relation == "co-citation",
        are_documents=kind.is_of_documents,
    )


def _notes(kind: Kind, choice: Choice, names: pl.Series, options: NetworkOptions, ranked_by: str) -> list[str]:
    notes, shown, unlinked = [], len(choice.items), names[choice.unlinked]
    if choice.qualifying > shown + len(unlinked) or choice.qualifying < len(names):
        least = f" (at least {choice.min_documents})" if choice.qualifying == shown + len(unlinked) else ""
        notes.append(
            f"The map shows the {shown:,} of {len(names):,} {kind.plural} with the most {ranked_by}{least}. "
            "`items` sets how many."
        )
    elif options.items and shown < options.items:
        notes.append(f"Only {shown:,} {kind.plural} qualify, not the {options.items:,} asked for.")
    if len(unlinked):
        more = f" and {len(unlinked) - 5:,} more" if len(unlinked) > 5 else ""
        notes.append(f"Left out, with no link to the others: {'; '.join(unlinked[:5])}{more}.")
    return [" ".join(notes)] if notes else []
