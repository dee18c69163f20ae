"""What the two validation scripts share: running an FMU on a table of inputs, and reporting checks."""

import contextlib
import io
import sys
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from fmpy import simulate_fmu
from fmpy.validation import validate_fmu
from numpy.typing import NDArray


def simulate(fmu: str, inputs: Mapping[str, Sequence[float]], step: float) -> NDArray[Any]:
    """Every output, in SI units. `inputs` holds `time` and any of the FMU's inputs; FMPy interpolates them."""
    signals = np.array(list(zip(*inputs.values(), strict=True)), dtype=[(name, float) for name in inputs])
    # FMPy prints a warning for each input that the table leaves at its start value.
    with contextlib.redirect_stdout(io.StringIO()):
        times = {"stop_time": inputs["time"][-1], "output_interval": step}
        result = simulate_fmu(fmu, input=signals, debug_logging=True, logger=log, **times)
    return np.asarray(result)


def log(*arguments: Any) -> None:
    """Prints the FMU's reason for an error, which FMI 3 gives only with logging on."""
    category, message = arguments[-2:]
    if category != b"logSolver":
        print(message.decode(), file=sys.stderr)


def report(fmu: str, checks: Mapping[str, bool]) -> None:
    """Prints each check, after FMPy's own of the model description, and fails if any did."""
    problems = validate_fmu(fmu)
    checks = {f"The model description has {len(problems)} problems": not problems, **checks}
    for text, passed in checks.items():
        print("ok    " if passed else "FAILED", text)
    if not all(checks.values()):
        sys.exit("Some checks failed")
    print("All checks passed")
