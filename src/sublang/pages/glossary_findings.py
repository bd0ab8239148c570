"""The sentences that open the pages of the dictionary studies."""

import polars as pl

from sublang.glossaries.coverage import Coverage
from sublang.glossaries.distinctiveness import Distinctiveness
from sublang.glossaries.sense_scores import SenseScores
from sublang.pages.wording import each, leaders, named, percent, sentences
from sublang.results import counted


def coverage_found(result: Coverage) -> str:
    words, entries = result.table, result.entries.height
    known, used = words.filter(pl.col("status") != "absent"), entries - result.unused.height
    groups, uses, covered = words["group"].n_unique(), int(words["frequency"].sum()), int(known["frequency"].sum())
    whose = "The glossary covers" if groups == 1 else f"Summed over {groups:,} groups, their glossaries cover"
    lacking = result.gaps.sort("score", descending=True, maintain_order=True)["term"].unique(maintain_order=True)
    return sentences(
        f"{whose} {known.height:,} of the {counted(words.height, 'different word')} looked up, or "
        f"{percent(covered / uses)} if a word counts each time that it is used.",
        f"The texts use {used:,} of {counted(entries, 'entry', 'entries')}.",
        f"The list of missing terms is led by {named(lacking.head(3))}." if len(lacking) else "",
    )


def distinctiveness_found(result: Distinctiveness) -> str:
    table = result.table["glossary", "general"]
    most, least = leaders(table, "general"), leaders(table, "general", lowest=True)
    share = percent(most["general"][0])
    if table.height == 1:
        name, headwords = result.glossaries["glossary", "headwords"].row(0)
        return f"“{name}” has {counted(headwords, 'headword')}. The general dictionary lacks {share} of its entries."
    apart = f"The general dictionary lacks {share} of the headwords of each of the {table.height} glossaries."
    if most["general"][0] == 0:
        apart = f"The general dictionary has every headword of the {table.height} glossaries."
    elif most.height < table.height:
        apart = (
            f"Of {table.height} glossaries, the furthest from everyday language: {named(most['glossary'])}, with "
            f"{share} of headwords{each(most)} missing from the general dictionary. The nearest: "
            f"{named(least['glossary'])}, with {percent(least['general'][0])}{each(least)}."
        )
    shared = result.shared["term"].str.to_lowercase().n_unique()
    return f"{apart} Two or more glossaries share {counted(shared, 'headword') if shared else 'no headword'}."


def senses_found(result: SenseScores) -> str:
    table, defined = result.table, result.table.drop_nulls("m_delta")
    estimate = ", some or all by a model" if table["estimate"].any() else ""
    coded = f"Senses were coded for {counted(result.shares['coded'].sum(), 'use')} in {counted(table.height, 'field')}"
    if defined.is_empty():
        return f"{coded}{estimate}. No field has specialised uses of both its top and its bottom words to compare."
    clear, top = defined.filter(pl.col("m_delta_low") > 0), leaders(defined, "m_delta")
    first = top.row(0, named=True)
    lead = "In" if defined.height == 1 else "First in order is" if top.height == 1 else "Joint first in order is"
    return sentences(
        f"{coded}{estimate}.",
        "The most characteristic headwords are used in a specialised sense clearly more often than the least "
        f"characteristic in {named(clear['field'])}."
        if clear.height
        else "No field that could be scored uses its most characteristic headwords in a specialised sense clearly "
        "more often than its least characteristic ones.",
        f"{lead} “{first['field']}”{',' if lead == 'In' else ', where'} the two rates are "
        f"{percent(first['mu_top'])} and {percent(first['mu_bottom'])}.",
    )
