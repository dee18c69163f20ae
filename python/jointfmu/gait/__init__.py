"""Knee loads from an ordinary OpenSim walk. It needs the `opensim` extra, and docs/python.md describes it.

`walk` takes a model with a hinge knee. `closed_loop.walk` takes an OpenSim-JAM model.
"""

from importlib.util import find_spec

if missing := [name for name in ("opensim", "scipy", "matplotlib") if not find_spec(name)]:
    raise ImportError(f'jointfmu.gait needs {" and ".join(missing)}; install jointfmu with its extra, "[opensim]"')

from .open_loop import walk

__all__ = ["walk"]
