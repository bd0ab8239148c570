"""What sublang raises when the input, not the program, is at fault."""


class SublangError(Exception):
    """Bad input. The message says what happened and what to do next."""


class FormatError(SublangError):
    """A file's content cannot be read. Whoever opened the file puts its name before the message."""


class TooLittleTextError(SublangError):
    """The documents are readable, but too few or too short for the analysis."""


class OptionError(SublangError, ValueError):
    """An option has a value that can never work."""


class LanguageError(SublangError):
    """The documents are in a language that the tagger at hand does not know."""


class LimitError(SublangError):
    """The input is past one of the limits that the manual states."""
