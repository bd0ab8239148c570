"""German writing."""

from dataclasses import replace
from pathlib import Path

from sublang.text.languages.guessed_vocabulary import GuessedVocabulary
from sublang.text.languages.writing import TRUNCATED, Tagging, continental

_SHARED = continental(
    tagging=Tagging(
        GuessedVocabulary(Path(__file__).parent, has_compounds=True, capitalises_nouns=True),
        trained_on=("de_gsd-ud-dev",),
        adapted=("de_pud-ud-test", "de_empirist-web"),
        tested_on=("de_gsd-ud-test",),
    ),
    adverb="etwa",
    abbreviations="abb abs allg anm aufl bd bde bspw bzgl bzw chr dgl dipl dt ebd einschl engl evtl ff gem ggf hg "
    "hrsg ing inkl insb insbes jh jhd kap lat max mio mrd nr sog str tab usw vgl zit zzgl",
    openers="Der Die Das Den Dem Ein Eine Einen Es Er Sie Wir Im In Am Auf Aus Bei Für Mit Nach Zu Zum Zur "
    "Als Dies Diese Dieser Dieses Dabei Damit Daher Außerdem Darüber Neben Durch Um So Auch",
    small_in_headings="",
)
WRITING = replace(
    _SHARED,
    # An ordinal number.
    own_tokens=r"(?:\d{1,2}|[IVX]{2,5})\.\B",
    word_endings=(TRUNCATED, r"[*:]in(?:nen)?\b"),
    closers=r"""["'”’“‘»«)\]]""",
    # Every noun has a capital, so only words in capitals are a sign.
    heading_capital=r"\p{Lu}[\p{Lu}ß-]{3}",
    abbreviations=_SHARED.abbreviations + "|(?-i:[a-z])",  # as in z. B.
)
