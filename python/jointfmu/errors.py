"""What can go wrong. The messages are the command's."""

import inspect
import warnings
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._result import Result


class Error(Exception):
    """Any of the errors below."""


class InputError(Error, ValueError):
    """A value, a table, a file or an option cannot be used."""


class ModelError(InputError):
    """A model cannot be read, or is not a joint."""


class UnknownNameError(InputError, LookupError):
    """The model has no variable, ligament or contact of that name. `suggestion` is the variable most likely meant."""

    def __init__(self, message: str, suggestion: str | None = None) -> None:
        super().__init__(message)
        self.suggestion = suggestion


class SolverError(Error, RuntimeError):
    """The joint cannot bear what was asked of it.

    `cause` is "dislocated", "crushed", "no equilibrium", "too violent", "gimbal lock" or "overflow".
    `partial` holds the rows that a simulation had reached, if any.
    """

    def __init__(self, message: str, cause: str = "no equilibrium") -> None:
        super().__init__(message)
        self.cause = cause
        self.partial: Result | None = None


class JointWarning(UserWarning):
    """Something was repaired or is doubtful, or the joint jumped to a distant equilibrium."""


def _warn(messages: list[str]) -> None:
    """One warning for them all, at the first line outside this package."""
    if not messages:
        return
    frame, level, package = inspect.currentframe(), 1, str(Path(__file__).parent)
    while frame and frame.f_code.co_filename.startswith(package):
        frame, level = frame.f_back, level + 1
    more = [f"and {len(messages) - 5} more"] if len(messages) > 5 else []
    warnings.warn("\n".join(messages[:5] + more), JointWarning, stacklevel=level)
