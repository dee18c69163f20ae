"""Where the knee is in the OpenSim model."""

from dataclasses import dataclass

from ...errors import InputError

FMU_COORDINATES = [
    *("flexion", "varus", "internal_rotation", "lateral", "anterior", "superior"),
    *(f"patellofemoral.{name}" for name in ("flexion", "medial_rotation", "medial_tilt")),
    *(f"patellofemoral.{name}" for name in ("lateral", "anterior", "superior")),
]
IS_ANGLE = [at % 6 < 3 for at in range(12)]

# Knee flexion is measured. The loop finds the other eleven.
SECONDARY = slice(1, 12)

# The groups of ligament fibres to plot, by the start of their names.
LIGAMENTS = {"ACL": "ACL", "PCL": "PCL", "MCL": "MCL", "LCL": "LCL", "Posterior capsule": "pCAP", "Patellar": "PT"}


@dataclass(frozen=True)
class Layout:
    """The names in the OpenSim model. The defaults are those of Lenhart's."""

    #: The femur, the tibia and the patella.
    bodies: tuple[str, ...] = ("femur_distal_r", "tibia_proximal_r", "patella_r")
    #: The tibia's six and then the patella's: three rotations, then x, y and z, as in JAM's right knee.
    coordinates: tuple[str, ...] = (
        *("knee_flex_r", "knee_add_r", "knee_rot_r", "knee_tx_r", "knee_ty_r", "knee_tz_r"),
        *("pf_flex_r", "pf_rot_r", "pf_tilt_r", "pf_tx_r", "pf_ty_r", "pf_tz_r"),
    )

    def __post_init__(self) -> None:
        if (len(self.bodies), len(self.coordinates)) != (3, 12):
            raise InputError("the loop needs the names of 3 bodies and of 12 coordinates")

    @property
    def moving(self) -> tuple[str, ...]:
        return self.bodies[1:]
