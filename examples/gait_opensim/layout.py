"""Where the knee is in the OpenSim model. Edit these names for a model other than Lenhart's."""

FEMUR = "femur_distal_r"
MOVING_BODIES = ["tibia_proximal_r", "patella_r"]

# The tibia's six coordinates and then the patella's, in the orders that `conversion` describes.
OPENSIM_COORDINATES = [
    *("knee_flex_r", "knee_add_r", "knee_rot_r", "knee_tx_r", "knee_ty_r", "knee_tz_r"),
    *("pf_flex_r", "pf_rot_r", "pf_tilt_r", "pf_tx_r", "pf_ty_r", "pf_tz_r"),
]
FMU_COORDINATES = [
    *("flexion", "varus", "internal_rotation", "lateral", "anterior", "superior"),
    *(f"patellofemoral.{name}" for name in ("flexion", "medial_rotation", "medial_tilt")),
    *(f"patellofemoral.{name}" for name in ("lateral", "anterior", "superior")),
]
IS_ANGLE = [at % 6 < 3 for at in range(12)]

# Knee flexion is measured. The loop finds the other eleven.
SECONDARY = slice(1, 12)

# What to plot: the FMU's contacts, and groups of ligament fibres by the start of their names.
CONTACTS = {"Medial": "tf_contact_medial", "Lateral": "tf_contact_lateral", "Patellofemoral": "pf_contact"}
LIGAMENTS = {"ACL": "ACL", "PCL": "PCL", "MCL": "MCL", "LCL": "LCL", "Posterior capsule": "pCAP", "Patellar": "PT"}
