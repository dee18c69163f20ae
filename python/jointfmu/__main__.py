"""The `jointfmu` command."""

import sys

from . import _native


def main() -> None:
    sys.exit(0 if _native.main(sys.argv[1:]) else 1)


if __name__ == "__main__":
    main()
