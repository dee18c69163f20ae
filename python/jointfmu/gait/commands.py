"""What the two gait commands share."""

import argparse
import sys
import warnings
from collections.abc import Callable
from typing import Any

from ..errors import Error
from . import files


def parser_for(module: str, about: str | None, model: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog=f"python -m {module}", description=about, argument_default=argparse.SUPPRESS)
    add = parser.add_argument
    add("model", metavar="MODEL.osim", help=model)
    add("--kinematics", required=True, metavar="FILE", help="the body's coordinates, as .mot or .sto")
    add("--external-loads", required=True, metavar="FILE.xml", help="OpenSim's ExternalLoads of the ground forces")
    add("--stop", type=float, metavar="S", help="the last frame's time")
    return parser


def obey(parser: argparse.ArgumentParser, run: Callable[..., Any]) -> None:
    """Calls `run` with the options as keywords, and words what goes wrong as the `jointfmu` command does."""
    options = vars(parser.parse_args())
    warnings.formatwarning = lambda message, *_, **__: f"warning: {message}\n"
    files.silence()
    try:
        run(**options)
    except (Error, OSError) as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
