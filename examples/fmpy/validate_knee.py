"""Flexes a knee FMU in FMPy, and does a Lachman test with and without its ACL.

jointfmu export knee
python validate_knee.py knee.fmu
"""

import sys

import numpy as np
from checks import report, simulate

fmu = sys.argv[1] if len(sys.argv) > 1 else "knee.fmu"

flexion = simulate(fmu, {"time": [0, 1.2], "flexion.target": [0, np.radians(120)], "superior.load": [50, 50]}, 0.01)
residual = flexion["solver.residual"].max()
contact = (flexion["contact.medial.force"] + flexion["contact.lateral.force"]).min()

# At 30°: pull the tibia forwards during the first second, and cut the ACL during the third.
cuts = [name.replace(".force", ".stiffness_change") for name in flexion.dtype.names or () if "ACL" in name]
lachman = simulate(
    fmu,
    {
        "time": [0, 1, 2, 3, 4],
        "flexion.target": [np.radians(30)] * 5,
        "anterior.load": [0, 100, 100, 100, 100],
        **{name: [0, 0, 0, -1, -1] for name in cuts if name.endswith("stiffness_change")},
    },
    0.05,
)
intact, cut = 1e3 * (np.interp([2, 4], lachman["time"], lachman["anterior.value"]) - lachman["anterior.value"][0])

report(
    fmu,
    {
        f"Forces balance to {residual:.1e} N from 0 to 120 degrees": residual < 0.01,
        f"The plateaus carry at least {contact:.0f} N on the way": contact > 25,
        f"100 N moves the tibia {intact:.1f} mm forwards": 1 < intact < 10,
        f"Without the ACL it moves {cut:.1f} mm": cut > intact + 2,
    },
)
