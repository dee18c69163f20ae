"""`python -m jointfmu.gait`, on OpenSim's gait2392 walk as it is published."""

import shutil
import xml.etree.ElementTree as ET

import numpy as np
import opensim
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from scipy.signal import find_peaks
from support import data, read_sto, refusal, succeed, write_sto

import jointfmu
from jointfmu import gait
from jointfmu.gait.open_loop import WRENCH

MODEL, KINEMATICS, LOADS = (
    data(f"gait2392/subject01_{name}") for name in ("simbody.osim", "walk1_ik.mot", "walk1_grf.xml")
)
WEIGHT = 72.6 * 9.81
# The right leg's middle of stance, on the knee that is quickest to compile.
SHORT = {"start": 0.95, "stop": 1.05, "joint": "knee"}
TIBIA = [f"tibia.load.{part}" for part in WRENCH]
opensim.Logger.removeFileSink()


def arguments(output, *more, model=MODEL, kinematics=KINEMATICS):
    return [model, "--kinematics", kinematics, "--external-loads", LOADS, "-o", output, *more]


def read(folder):
    return pd.read_csv(folder / "results.csv").rename(columns=lambda name: name.split(" [")[0]).set_index("time")


def compartment(table, side):
    return table.filter(regex=rf"^contact\.{side}(_meniscus_tibia)?\.force$").sum(axis=1)


def negated(text, name):
    """A model's text with a coordinate negated wherever it is used: in its joint, and in the muscles' paths."""
    root = ET.fromstring(text.replace("::", "__COLONS__"))

    def reverse(element, sign):
        element.text = " ".join(str(sign * float(number)) for number in reversed(element.text.split()))

    for part in root.iter():
        if part.get("name") == name or any((own.text or "").strip().split("/")[-1] == name for own in part):
            if part.tag in ("Coordinate", "ConditionalPathPoint"):
                reverse(part.find("range"), -1)
            elif part.tag in ("TransformAxis", "MovingPathPoint"):
                for spline in part.iter("SimmSpline"):
                    reverse(spline.find("x"), -1)
                    reverse(spline.find("y"), 1)
                for line in part.iter("coefficients"):
                    line.text = "-1 0"
    return ET.tostring(root, encoding="unicode").replace("__COLONS__", "::")


@pytest.fixture(scope="module")
def walked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("a walk")
    done = succeed("jointfmu.gait", *arguments("out"), cwd=folder)
    assert done.stdout.startswith("whole_knee, right, scaled by 1.130, from 0.5 to 2.5 s")
    assert [path.name for path in folder.iterdir()] == ["out"]
    return folder / "out"


@pytest.fixture(scope="module")
def short():
    return gait.walk(MODEL, KINEMATICS, LOADS, **SHORT)


def test_stance_has_two_peaks_mostly_on_the_medial_side_and_the_menisci_share_them(walked):
    table = read(walked).loc[0.6:1.4]
    medial, lateral = compartment(table, "medial"), compartment(table, "lateral")
    peaks, _ = find_peaks(medial + lateral, height=2 * WEIGHT, prominence=0.7 * WEIGHT)
    assert len(peaks) == 2 and (medial + lateral).max() < 5 * WEIGHT
    assert 0.5 < medial.sum() / (medial + lateral).sum() < 0.8
    for side in ("medial", "lateral"):
        assert table[f"contact.{side}_meniscus_tibia.force"].max() > 200
    assert table["contact.patellofemoral.force"].max() > 0.5 * table["tendon.quadriceps.force"].max() > 400


def test_the_sto_holds_what_the_csv_holds_and_the_report_shows_it(walked):
    table, stored = read(walked), read_sto(walked / "results.sto")
    assert list(stored) == ["time", *table]
    assert opensim.TimeSeriesTable(str(walked / "results.sto")).getNumRows() == len(table) == 121
    for name, factor in [("contact.medial.peak_pressure", 1e6), ("varus.value", 1), ("ligament.ACL_am.force", 1)]:
        assert_allclose(stored[name], factor * table[name])
    page = (walked / "report.html").read_text()
    for title in ["Contact forces", "Peak contact pressures", "Ligament forces", "Rotations of the tibia", "scaled by"]:
        assert title in page
    muscles = read_sto(walked / "muscles.sto")
    quadriceps = sum(muscles[f"{name}_r"] for name in ("rect_fem", "vas_med", "vas_int", "vas_lat"))
    assert_allclose(table["tendon.quadriceps.force"], quadriceps)


def test_the_load_agrees_with_opensims_static_optimisation_and_joint_reaction():
    """Without a patella, the tibia takes the whole load. Each part must be within 2 % of its peak, RMS."""
    theirs = read_sto(data("gait2392/knee_reaction.sto"))
    leg = gait.leg.Leg(MODEL, LOADS, "right", None)
    found = gait.loads.find(leg, KINEMATICS, 6, theirs["time"][0] - 1e-3, theirs["time"][-1] + 1e-3)
    ours = gait.open_loop.inputs_for(jointfmu.load("knee"), leg, found)
    for part in WRENCH:
        reaction = theirs[f"knee_r_on_tibia_r_in_tibia_r_{part}"]
        share = np.sqrt(np.mean((ours[f"tibia.load.{part}"] + reaction) ** 2)) / np.abs(reaction).max()
        assert share < 0.02


def test_the_left_leg_without_acl_or_medial_meniscus_walks_and_loads_its_medial_side(tmp_path):
    more = ["--side", "left", "--cut", "ACL", "--remove", "medial_meniscus", "--start", 1.25, "--stop", 1.9]
    succeed("jointfmu.gait", *arguments(tmp_path, *more))
    table = read(tmp_path)
    assert not table["ligament.ACL_am.force"].any() and "contact.medial_meniscus_tibia.force" not in table
    assert compartment(table, "medial").max() > max(2 * WEIGHT, compartment(table, "lateral").max())
    assert table["flexion.value"].max() > 15


def test_a_model_whose_flexion_is_positive_gives_the_same_results(short, tmp_path):
    path = tmp_path / "positive.osim"
    path.write_text(negated(MODEL.read_text(), "knee_angle_r"))
    table = read_sto(KINEMATICS)
    table["knee_angle_r"] *= -1
    result = gait.walk(path, write_sto(tmp_path / "positive.mot", table), LOADS, **SHORT)
    for name in ["flexion.target", *TIBIA, "contact.medial.force"]:
        assert_allclose(result[name], short[name], atol=2e-3 * short[name].abs().max())
    with pytest.raises(jointfmu.InputError, match=r"bends this model's knee \d+ deg backwards"):
        gait.walk(path, KINEMATICS, LOADS)


def test_a_coupled_coordinate_follows_its_constraint_and_needs_no_column(tmp_path):
    """The toes follow the ankle, as the patella follows the knee in Rajagopal's model."""
    model, coupler = opensim.Model(str(MODEL)), opensim.CoordinateCouplerConstraint()
    coupler.setIndependentCoordinateNames(opensim.ArrayStr("ankle_angle_r", 1))
    coupler.setDependentCoordinateName("mtp_angle_r")
    coupler.setFunction(opensim.LinearFunction(0.5, 0))
    model.addConstraint(coupler)
    model.printToXML(str(tmp_path / "coupled.osim"))
    free, coupled = (gait.leg.Leg(path, LOADS, "right", None) for path in (MODEL, tmp_path / "coupled.osim"))
    table = read_sto(KINEMATICS)
    del table["mtp_angle_r"]
    motion = gait.loads.measured_motion(coupled, write_sto(tmp_path / "no toes.mot", table), 6)
    own, other = (leg.at(1.2, *(motion(1.2, order) for order in range(3))) for leg in (coupled, free))
    assert_allclose(own.arms[4], other.arms[4] + 0.5 * other.arms[6], atol=1e-5)
    assert_allclose(own.pulls, other.pulls)


def test_the_users_own_joint_is_not_scaled_unless_asked(short, tmp_path):
    jointfmu.run("new", "knee", tmp_path)
    own = SHORT | {"joint": tmp_path / "model.toml"}
    result, length = gait.walk(MODEL, KINEMATICS, LOADS, **own), "ligament.LCL_a.length"
    assert_allclose(result[TIBIA], short[TIBIA])
    assert_allclose(short[length] / result[length], 1.13, rtol=0.02)
    assert_allclose(gait.walk(MODEL, KINEMATICS, LOADS, **own, scale=1.13)[length], short[length], rtol=1e-3)


@pytest.mark.filterwarnings("ignore:.*jumped")
def test_a_joint_that_gives_way_leaves_the_frames_before(tmp_path):
    """With no patella, the hinge model's quadriceps shear the tibia backwards."""
    with pytest.raises(jointfmu.SolverError, match="the frames before it were written") as caught:
        gait.walk(MODEL, KINEMATICS, LOADS, joint="knee", start=0.6, stop=0.9, output=tmp_path)
    assert 0 < len(read(tmp_path)) == len(caught.value.partial) < 19


def test_times_that_do_not_overlap_are_refused(tmp_path):
    table = read_sto(KINEMATICS)
    table["time"] += 10
    message = refusal("jointfmu.gait", *arguments(tmp_path / "out", kinematics=write_sto(tmp_path / "late.mot", table)))
    assert "late.mot covers 10.5 to 14 s" in message and "grf.mot 0 to 2.5 s" in message
    assert not (tmp_path / "out").exists()


def test_a_model_with_no_knee_is_refused_unless_its_coordinate_is_named(short, tmp_path):
    for path in (MODEL, KINEMATICS):
        (tmp_path / path.name).write_text(path.read_text().replace("knee_angle", "bend"))
    files = tmp_path / MODEL.name, tmp_path / KINEMATICS.name, LOADS
    with pytest.raises(jointfmu.InputError, match=r"has no right knee.*bend_r"):
        gait.walk(*files)
    assert_allclose(gait.walk(*files, **SHORT, coordinate="bend_r")[TIBIA], short[TIBIA])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"model": "none.osim"}, "none.osim: no such file"),
        ({"model": KINEMATICS}, "cannot use this as a model"),
        ({"model": data("knee-lenhart/lenhart2015.osim")}, "cannot use this as a model"),
        ({"kinematics": data("gait2392/subject01_walk1_grf.mot")}, "no column for the coordinate pelvis_tilt"),
        ({"external_loads": data("gait2392/subject01_walk1_grf.mot")}, "no ExternalLoads file"),
        ({"lowpass": 50}, "below 30 Hz"),
        ({"start": 3}, "must leave 4 frames of those from 0.5 to 2.5 s"),
        ({"coordinate": "pelvis_tilt"}, "no hinge"),
        (SHORT | {"joint": "wrist", "scale": 1}, "wrist is not a knee"),
    ],
)
def test_a_wrong_file_or_option_is_named(options, message):
    with pytest.raises(jointfmu.InputError, match=message):
        gait.walk(**{"model": MODEL, "kinematics": KINEMATICS, "external_loads": LOADS} | options)


def test_ground_forces_named_by_another_computers_path_are_found_beside_their_file(short, tmp_path):
    name = "subject01_walk1_grf.mot"
    (tmp_path / "loads.xml").write_text(LOADS.read_text().replace(f"> {name}", f">C:\\lab\\{name}"))
    with pytest.raises(jointfmu.InputError, match=r"its data file .* does not exist"):
        gait.walk(MODEL, KINEMATICS, tmp_path / "loads.xml")
    shutil.copy(LOADS.with_name(name), tmp_path)
    assert_allclose(gait.walk(MODEL, KINEMATICS, tmp_path / "loads.xml", **SHORT)[TIBIA], short[TIBIA])
