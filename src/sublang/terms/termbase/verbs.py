"""The verbs of which a phrase is the subject or the object, for each word order."""

from collections.abc import Callable

import numpy as np

from sublang.arrays import Bools, Ints
from sublang.terms.termbase.syntax import Syntax
from sublang.text.languages.wordings import Order
from sublang.text.tags import Tag

RELATIONS = ("modifier", "object of", "subject of", "and/or")
MODIFIER, OBJECT, SUBJECT, PARTNER = range(len(RELATIONS))
Found = list[tuple[int, Bools, Ints]]  # a relation, the phrases for which it holds, and each phrase's other token


def _between(syntax: Syntax, opening: Ints, right: Ints) -> Found:
    words = syntax.words
    is_verb = syntax.tagged(Tag.VERB) & ~syntax.in_compound
    is_aside = syntax.tagged(Tag.ADV) | syntax.written(words.asides)
    is_be, is_auxiliary = syntax.written(words.passive_auxiliaries), syntax.tagged(Tag.AUX)
    is_progressive, is_past, is_preposition = (
        syntax.written(words.progressive),
        syntax.written(words.past),
        syntax.tagged(Tag.ADP),
    )

    def helper(verb: Ints) -> Ints:
        return syntax.past(syntax.before(verb), is_aside, backwards=True)

    is_relative = syntax.written(words.relatives)[right]
    verb = syntax.past(np.where(is_relative, syntax.after(right), right), is_aside | is_auxiliary)
    # In "the cost of fuel rose" it is not the fuel that rose.
    leads = is_verb[verb] & (is_relative | ~is_preposition[opening])
    is_helped = is_auxiliary[helper(verb)]
    is_passive = is_be[helper(verb)] & ~is_progressive[verb]
    # "Fuel used in ships" and "ships using fuel" have no finite verb.
    is_participle = is_progressive[verb] | (is_past[verb] & is_preposition[syntax.after(verb)])
    is_clause = leads & (is_helped | is_relative | ~is_participle)
    acting = helper(opening)
    if syntax.head_first:  # "n'utilise pas l'énergie"
        opening = syntax.past(opening, is_aside, backwards=True)
        is_clause &= ~is_passive | is_past[verb]  # In "è ferma" the verb is a mistagged adjective.
    return [
        (OBJECT, is_verb[opening] & ~(is_clause & ~is_relative), opening),
        (OBJECT, is_clause & is_passive, verb),
        (SUBJECT, is_clause & ~is_passive, verb),
        (SUBJECT, syntax.written(words.agent)[opening] & is_verb[acting] & is_past[acting], acting),
    ]


def _second(syntax: Syntax, opening: Ints, right: Ints) -> Found:
    """Any phrase may come first, so only the plain cases count."""
    words, outside = syntax.words, len(syntax.tokens)
    is_verb = syntax.tagged(Tag.VERB) & ~syntax.in_compound
    is_passive, is_past = syntax.written(words.passive_auxiliaries), syntax.written(words.past)
    in_clause = ~syntax.tagged(Tag.PUNCT, Tag.CCONJ, Tag.SCONJ, Tag.VERB)
    in_clause[outside] = False
    is_first = opening == outside
    article = np.where(is_first, syntax.tokens.sentence_bounds[syntax.tokens.sentence_of(right - 1)], opening + 1)
    is_oblique = syntax.written(words.object_marks)[article]

    def is_whole(verb: Ints) -> Bools:
        """Unlike "stellt" in "stellt das Verfahren vor"."""
        end = syntax.before(syntax.past(syntax.after(verb), in_clause))
        whole: Bools = is_verb[verb] & ~syntax.written(words.verb_parts)[end]
        return whole

    closing = syntax.past(right, in_clause)
    is_done = is_verb[closing] & is_past[closing] & (is_passive[opening] | (is_first & is_passive[right]))
    near = syntax.past(right, syntax.tagged(Tag.ADV) | syntax.written(words.asides))
    is_free = ~is_first & ~(syntax.tagged(Tag.ADP, Tag.CCONJ) | syntax.is_noun)[opening]
    is_last = is_free & is_verb[near] & (is_passive[syntax.after(near)] | syntax.written(words.asides)[right])
    doer = syntax.before(opening)
    lead = syntax.past(syntax.before(doer), syntax.is_modifier | syntax.tagged(Tag.DET), backwards=True)
    has_subject = (syntax.is_noun[doer] & (lead == outside)) | syntax.written(words.subject_marks)[doer]
    is_participle = is_past[right] & syntax.tagged(Tag.ADP, Tag.PUNCT)[syntax.after(right)]
    return [
        (OBJECT, is_done & ~is_oblique, closing),
        (OBJECT, is_last, near),
        (OBJECT, is_whole(opening) & has_subject, opening),
        (SUBJECT, is_first & ~is_oblique & ~is_participle & is_whole(right), right),
    ]


def _by_particles(syntax: Syntax, _: Ints, right: Ints) -> Found:
    words = syntax.words
    verb = syntax.past(syntax.after(right), syntax.tagged(Tag.ADV))
    is_light = syntax.written(words.verb_parts)  # it makes a verb of the noun before it
    is_verb = (syntax.tagged(Tag.VERB) & ~is_light)[verb] | (syntax.is_noun[verb] & is_light[syntax.after(verb)])
    is_passive = syntax.written(words.passive_auxiliaries)[syntax.past(syntax.after(verb), is_light)]
    is_subject = is_verb & syntax.written(words.subject_marks)[right]
    return [
        (OBJECT, (is_verb & syntax.written(words.object_marks)[right]) | (is_subject & is_passive), verb),
        (SUBJECT, is_subject & ~is_passive, verb),
    ]


def _in_series(syntax: Syntax, opening: Ints, right: Ints) -> Found:
    """A verb right after a noun is often itself a noun, so something must stand between them or follow it."""
    words, is_verb = syntax.words, syntax.tagged(Tag.VERB)
    is_part, is_passive = syntax.written(words.verb_parts), syntax.written(words.passive_auxiliaries)
    earlier = syntax.past(opening, is_part, backwards=True)
    verb = syntax.past(right, syntax.tagged(Tag.ADV, Tag.AUX) | syntax.written(words.asides) | is_passive)
    is_first = syntax.tagged(Tag.PUNCT)[opening] | (opening == len(syntax.tokens))
    leads = is_first & is_verb[verb] & ((verb != right) | is_part[syntax.after(verb)])
    lead = syntax.before(earlier)
    is_led = syntax.tagged(Tag.PUNCT, Tag.ADV, Tag.AUX)[lead] | (lead == len(syntax.tokens))
    return [
        (OBJECT, is_verb[earlier] & ((is_led & ~is_verb[right]) | (earlier != opening)), earlier),
        (OBJECT, leads & is_passive[syntax.before(verb)], verb),
        (SUBJECT, leads & ~is_passive[syntax.before(verb)], verb),
    ]


VERBS: dict[Order, Callable[[Syntax, Ints, Ints], Found]] = {
    Order.VERB_BETWEEN: _between,
    Order.VERB_SECOND: _second,
    Order.PARTICLES: _by_particles,
    Order.VERBS_IN_SERIES: _in_series,
}
