"""Progress bars, and waiting for Rust in a way that Ctrl-C can end."""

import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import NoReturn, TypeVar

from tqdm import tqdm

from . import _native
from .errors import _warn

T = TypeVar("T")

GLANCE = 0.1  # s between two looks at other threads' work
GRACE = 2.0  # s that interrupted work gets to tidy up


def bar(what: str, total: int | None, progress: bool | None) -> "tqdm[NoReturn]":
    """Unless `progress` says, it shows after a second, in a terminal or a notebook."""
    is_notebook = type(sys.stderr).__module__.startswith("ipykernel")
    is_watched = is_notebook or bool(sys.stderr and sys.stderr.isatty())
    is_shown = is_watched if progress is None else progress
    delay = 0 if progress else 1
    return tqdm(desc=what, total=total, disable=not is_shown, delay=delay, leave=bool(progress), miniters=0)


def attend(console: _native.Console, call: Callable[[], T], progress: bool | None = None) -> T:
    """Makes one of the console's calls, and passes on its progress and warnings."""
    outcome: Future[T] = Future()

    def work() -> None:
        try:
            outcome.set_result(call())
        except BaseException as error:
            outcome.set_exception(error)

    try:
        threading.Thread(target=work, daemon=True).start()
        with bar("Working", None, progress) as shown:
            while wait([outcome], GLANCE).not_done:
                shown.desc, shown.n, shown.total = console.progress() or ("Working", 0, None)
                shown.update(0)
    except BaseException:
        console.interrupt()
        wait([outcome], GRACE)
        raise
    doubts = (remark for remark in console.text()[1] if remark.startswith(("warning: ", "error: ")))
    _warn([remark.removeprefix("warning: ").strip() for remark in doubts])
    return outcome.result()
