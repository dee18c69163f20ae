"""Moves a wrist FMU by its tendons in FMPy.

jointfmu export wrist
python validate_wrist.py wrist.fmu
"""

import sys

import numpy as np
from checks import report, simulate

fmu = sys.argv[1] if len(sys.argv) > 1 else "wrist.fmu"
TONE = 10.0


def pull(*tendons: str) -> dict[str, float]:
    """The change of each coordinate, in degrees, when these tendons pull harder than the rest."""
    forces = {name: 1.5 * TONE if name in tendons else TONE for name in ["ECRB", "ECRL", "ECU", "FCR", "FCU"]}
    inputs = {f"tendon.{name}.force": [TONE, force, force] for name, force in forces.items()}
    result = simulate(fmu, {"time": [0, 0.3, 0.6], **inputs}, 0.002)
    angles = {name: np.degrees(result[f"{name}.value"]) for name in ["flexion", "ulnar_deviation"]}
    return {name: float(angle[-1] - angle[0]) for name, angle in angles.items()}


flexed, extended = pull("FCR", "FCU")["flexion"], pull("ECRB", "ECRL", "ECU")["flexion"]
ulnar, radial = pull("FCU", "ECU")["ulnar_deviation"], pull("FCR", "ECRL")["ulnar_deviation"]

report(
    fmu,
    {
        f"The flexors flex the wrist by {flexed:.1f} degrees": flexed > 1,
        f"The extensors extend it by {-extended:.1f} degrees": extended < -1,
        f"The ulnar tendons deviate it {ulnar:.1f} degrees ulnarly": ulnar > 1,
        f"The radial tendons deviate it {-radial:.1f} degrees radially": radial < -1,
    },
)
