"""The command's own code, called in this process with keywords for its options."""

import os
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pandas as pd

from . import _native
from ._waiting import attend
from .errors import InputError


def is_many(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes | pd.DataFrame)


def word(value: object) -> str:
    if isinstance(value, os.PathLike):
        return os.fsdecode(value)
    if isinstance(value, bool | np.bool_):
        return str(value).lower()
    return ",".join(map(word, value)) if isinstance(value, Iterable) and is_many(value) else str(value)


def each(value: object) -> list[object]:
    """The values of an option that may be repeated. A mapping's are `NAME=VALUE`."""
    if isinstance(value, Mapping):
        return [f"{name}={word(own)}" for name, own in value.items()]
    return list(value) if isinstance(value, Iterable) and is_many(value) else [value]


def flags(options: Mapping[str, object], folder: Path | None = None) -> list[str]:
    """Each keyword as its option. A frame is written to `folder`, and its file is named."""
    words: list[str] = []
    for name, given in options.items():
        flag = "--" + name.replace("_", "-")
        if name == "fuse" and all(isinstance(body, str) and "," not in body for body in each(given)):
            given = [given] if given else None  # One group of bodies, and not a list of groups.
        for number, value in enumerate(each(given), 1):
            if isinstance(value, pd.DataFrame):
                if folder is None:
                    raise InputError(f"{name} takes no table")
                path = folder / f"{name}-{number}.csv"
                value.to_csv(path, index=any(value.index.names))
                words.append(f"{flag}={path}")
            elif value is True or value is np.True_:
                words.append(flag)
            elif value is not None and value is not False and value is not np.False_:
                words.append(f"{flag}={word(value)}")
    return words


@contextmanager
def scratch() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="jointfmu-", ignore_cleanup_errors=True) as folder:
        yield Path(folder)


def run(*words: object, progress: bool | None = None, **options: object) -> str:
    """Runs any subcommand in this process, and returns what it prints.

    `run("inspect", "knee", side="left")` is `jointfmu inspect knee --side left`. An option takes a value, True for
    a flag, a list to be repeated, a dict for `NAME=VALUE` pairs, or a frame for a table. Units are the command's.
    """
    with scratch() as folder:
        console = _native.Console([*map(word, words), *flags(options, folder)])
        attend(console, console.run, progress)
    return console.text()[0]


def read_table(path: Path) -> pd.DataFrame:
    """A table that the command wrote, in SI."""
    return pd.DataFrame(dict(_native.read_table(path)))
