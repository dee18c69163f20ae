"""The `jointfmu` command."""

import signal
import sys

from . import _native


def main() -> None:
    # The command tidies up after Ctrl-C itself, but only if nobody else has claimed the signal.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(0 if _native.main(sys.argv[1:]) else 1)


if __name__ == "__main__":
    main()
