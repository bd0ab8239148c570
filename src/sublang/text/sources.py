"""A corpus's tokens in memory, for the analyses that take either documents or the tokens of an earlier `tag`."""

from sublang.corpus import Corpus
from sublang.options.reading import LanguageOptions
from sublang.text.pipeline import in_memory, refuse_unsplit, split_shards, tagged_shards
from sublang.text.shards import joined
from sublang.text.tokens import TaggedTokens, Tokens, corpus_of


def tagged_tokens(
    source: Corpus | TaggedTokens, options: LanguageOptions, *, any_language: bool = False
) -> TaggedTokens:
    """With `any_language`, words that cannot be tagged are their own lemmas."""
    tagged = tagged_shards(source, options, any_language=any_language)
    if tagged.language == "und":
        refuse_unsplit(corpus_of(source))
    return source if isinstance(source, TaggedTokens) else in_memory(source, tagged)


def word_tokens(source: Corpus | Tokens, options: LanguageOptions) -> Tokens:
    """For analyses that need no tags. A spaCy model may split the words."""
    if options.spacy_model:
        return tagged_tokens(source if isinstance(source, TaggedTokens) else corpus_of(source), options)
    if isinstance(source, Tokens):
        return source
    return joined(source, split_shards(corpus_of(source), options).values(step="Gathering words"))[0]
