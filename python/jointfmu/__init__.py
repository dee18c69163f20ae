"""Ligament-and-cartilage models of the knee and the wrist, in SI units and with the FMU's names.

>>> knee = jointfmu.load("whole-knee", cut=["ACL"])
>>> motion = knee.simulate({"time": [0, 1], "flexion.target": [0, 1.5], "superior.load": 50}, step=0.01)
>>> knee.export("knee.fmu")
"""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from . import _native
from .errors import Error, InputError, JointWarning, ModelError, SolverError, UnknownNameError

if TYPE_CHECKING:
    from ._command import run
    from ._joint import Joint, PressureMap, SavedState
    from ._model import Model, load
    from ._result import Report, Result
    from ._studies import Calibration, build, calibrate, import_opensim, protocol

__all__ = [
    "Calibration",
    "Error",
    "InputError",
    "Joint",
    "JointWarning",
    "Model",
    "ModelError",
    "PressureMap",
    "Report",
    "Result",
    "SavedState",
    "SolverError",
    "UnknownNameError",
    "build",
    "calibrate",
    "import_opensim",
    "load",
    "protocol",
    "run",
]
__version__ = _native.version()

# A released wheel has every platform's runtime, so that its FMUs run on all of them.
_native.bundle(sorted(Path(__file__).parent.glob("runtimes/jointfmu-runtime-*")))

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        """Imports the rest on first use, so that the `jointfmu` command does not wait for pandas."""
        if name not in __all__:
            raise AttributeError(f"module 'jointfmu' has no attribute {name!r}")
        modules = (import_module(f"._{own}", __name__) for own in ("command", "joint", "result", "model", "studies"))
        return globals().setdefault(name, next(getattr(own, name) for own in modules if hasattr(own, name)))

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
