"""What can go wrong with a project, beside bad input."""

from typing import TYPE_CHECKING

from sublang.errors import SublangError

if TYPE_CHECKING:
    from sublang.projects.state import State


class MissingError(SublangError):
    """There is no such project, or no such file in it."""


class StaleError(SublangError):
    """A change was made on what another tab or program has changed since. `state` is the project as it is now."""

    def __init__(self, state: "State") -> None:
        super().__init__("The project was changed in another tab or window. Look at it as it is now, and try again.")
        self.state = state
