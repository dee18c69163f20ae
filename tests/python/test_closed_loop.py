"""The closed loop with OpenSim, on the stride that JAM's COMAK solved."""

import functools
import warnings
import xml.etree.ElementTree as ET

import numpy as np
import opensim
import pytest
from numpy.testing import assert_allclose
from scipy.spatial.transform import Rotation
from support import data, is_png, read_sto, refusal, succeed, write_sto

import jointfmu
from jointfmu.gait import closed_loop

SCRIPT = "jointfmu.gait.closed_loop"
CASES = ["intact", "ACL_cut"]
WRENCH = ["fx", "fy", "fz", "mx", "my", "mz"]
SECONDARY = [f"knee_{name}_r" for name in ("add", "rot", "tx", "ty", "tz")] + [
    f"pf_{name}_r" for name in ("flex", "rot", "tilt", "tx", "ty", "tz")
]
opensim.Logger.removeFileSink()


def stored(name):
    return data(f"knee-lenhart/walking/{name}")


def arguments(output, *more):
    """Later options replace earlier ones."""
    return [
        data("knee-lenhart/lenhart2015.osim"),
        *("--kinematics", stored("walking_values.sto")),
        *("--muscle-forces", stored("walking_force.sto")),
        *("--external-loads", stored("overground_17_ext_loads.xml")),
        *("-o", output),
        *more,
    ]


@pytest.fixture(scope="module")
def walked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("a walk")
    done = succeed(SCRIPT, *arguments(folder, "--compare", stored("walking_values.sto")))
    (folder / "log.txt").write_text(done.stdout + done.stderr)
    return folder


@pytest.fixture(scope="module")
def knee(tmp_path_factory):
    model, folder = data("knee-lenhart/lenhart2015.osim"), tmp_path_factory.mktemp("knee")
    with warnings.catch_warnings(action="ignore", category=jointfmu.JointWarning):
        return jointfmu.import_opensim(model, closed_loop.Layout().bodies, folder, compartments=True)


@pytest.fixture
def walk(knee, tmp_path):
    given = {
        "model": data("knee-lenhart/lenhart2015.osim"),
        "kinematics": stored("walking_values.sto"),
        "external_loads": stored("overground_17_ext_loads.xml"),
        "muscle_forces": stored("walking_force.sto"),
    }
    return functools.partial(closed_loop.walk, **given, output=tmp_path, joint=knee)


def wrench(balance, side, body):
    return np.column_stack([balance[f"{side}.{body}.{part}"] for part in WRENCH])


@pytest.mark.parametrize("case", CASES)
def test_the_loads_balance_in_every_frame(walked, case):
    """The loop works with the FMU's reactions, so its wrenches are a second witness."""
    balance, motion = (read_sto(walked / f"{case}_{table}.sto") for table in ("balance", "kinematics"))
    assert_allclose(balance["time"], read_sto(stored("walking_force.sto"))["time"])
    assert balance["residual"].max() < 0.05
    assert balance["host.tibia_proximal_r.fy"].max() > 2000

    angles = np.column_stack([-motion["knee_flex_r"], motion["knee_add_r"], motion["knee_rot_r"]])
    for body in ("tibia_proximal_r", "patella_r"):
        left = wrench(balance, "host", body) + wrench(balance, "fmu", body)
        if body == "tibia_proximal_r":
            # Holding flexion takes a moment at right angles to the other two axes of rotation.
            varus, turn = np.radians(angles[:, 1:]).T
            axis = Rotation.from_euler("y", turn[:, None]).inv().apply([0, 0, -1])
            left[:, 3:] += axis * (balance["flexion_reserve"] / np.cos(varus))[:, None]
        assert np.abs(left[:, :3]).max() < 0.1
        assert np.abs(left[:, 3:]).max() < 0.01


@pytest.mark.parametrize(
    ("name", "limit"),
    [("knee_tx_r", 1.5e-3), ("knee_ty_r", 1.5e-3), ("knee_tz_r", 1.5e-3), ("knee_add_r", 1), ("knee_rot_r", 3)]
    + [(f"pf_t{axis}_r", 1.5e-3) for axis in "xyz"]
    + [(f"pf_{angle}_r", 3) for angle in ("flex", "rot", "tilt")],
)
def test_the_stride_agrees_with_comak(walked, name, limit):
    difference = read_sto(walked / "intact_kinematics.sto")[name] - read_sto(stored("walking_values.sto"))[name]
    assert np.sqrt(np.mean(difference**2)) <= limit


def test_the_loop_needs_none_of_comaks_secondary_coordinates(walked, walk, tmp_path):
    """The tibia's columns are gone, and the patella's are nonsense after the first row."""
    spoilt = read_sto(stored("walking_values.sto"))
    for name in SECONDARY:
        if name.startswith("knee"):
            del spoilt[name]
        else:
            spoilt[name][1:] = 7.0
    found = walk(kinematics=write_sto(tmp_path / "spoilt.sto", spoilt), stop=1.3)
    forces = read_sto(tmp_path / "ACL_cut_forces.sto")
    assert_allclose(found["ACL_cut"]["contact.pf_contact.force"], forces["contact.pf_contact.force"], rtol=1e-6)
    short, whole = (read_sto(folder / "intact_kinematics.sto") for folder in (tmp_path, walked))
    for name in SECONDARY:
        assert_allclose(short[name], whole[name][:10], atol=5e-5 if name.endswith(("_tx_r", "_ty_r", "_tz_r")) else 0.1)


def test_a_free_knee_under_the_hosts_load_finds_the_same_pose(walked, knee):
    balance, motion = (read_sto(walked / f"intact_{table}.sto") for table in ("balance", "kinematics"))
    peak = balance["host.tibia_proximal_r.fy"].argmax()
    hosts = [name for name in balance if name.startswith("host.")]
    start = {"{1}.load.{2}".format(*name.split(".")): balance[name][peak] for name in hosts}
    start |= {"flexion.target": np.radians(motion["knee_flex_r"][peak]), "quasi_static": True}
    free = knee.instantiate(start)
    assert np.degrees(free["varus.value"]) == pytest.approx(motion["knee_add_r"][peak], abs=0.01)
    assert np.degrees(free["internal_rotation.value"]) == pytest.approx(motion["knee_rot_r"][peak], abs=0.01)
    for axis in "xyz":
        assert free[f"tibia_proximal_r.pose.{axis}"] == pytest.approx(motion[f"knee_t{axis}_r"][peak], abs=1e-5)


def test_without_its_acl_the_tibia_slides_forward(walked):
    forces, motions = (
        [read_sto(walked / f"{case}_{table}.sto") for case in CASES] for table in ("forces", "kinematics")
    )
    fibres = [name for name in forces[0] if name.startswith("ligament.ACL") and name.endswith(".force")]
    intact, cut = (sum(own[name] for name in fibres) for own in forces)
    assert intact.max() > 100
    assert not cut.any()
    assert (motions[1]["knee_tx_r"] > motions[0]["knee_tx_r"]).all()


def test_the_user_is_told_that_the_cut_knee_dislocates(walked):
    intact, cut = (read_sto(walked / f"{case}_kinematics.sto") for case in CASES)
    shift = np.linalg.norm([cut[f"knee_t{axis}_r"] - intact[f"knee_t{axis}_r"] for axis in "xyz"], axis=0)
    assert f"warning: ACL_cut: in {(shift > 0.02).sum()} frames" in (walked / "log.txt").read_text()


def test_the_host_keeps_only_the_ligament_that_the_fmu_lacks(walked):
    host = ET.fromstring((walked / "host.osim").read_text().replace("::", "_"))
    assert [ligament.get("name") for ligament in host.iterfind(".//ForceSet//Blankevoort1991Ligament")] == ["ITB1"]


def test_the_open_loop_takes_the_host_only_as_a_hinge_and_finds_a_like_load(walked, tmp_path):
    """A second model for it: with positive flexion, welded bodies, wraps and a patella that follows the knee."""
    files = stored("walking_values.sto"), stored("overground_17_ext_loads.xml")
    with pytest.raises(jointfmu.InputError, match="no hinge"):
        jointfmu.gait.walk(walked / "host.osim", *files)
    model = opensim.Model(str(walked / "host.osim"))
    motion = read_sto(files[0])
    for name in SECONDARY:
        values = motion[name] if name.endswith(("_tx_r", "_ty_r", "_tz_r")) else np.radians(motion[name])
        course = np.polyfit(np.radians(motion["knee_flex_r"]), values, 2)
        coupler = opensim.CoordinateCouplerConstraint()
        coupler.setName(f"{name}_coupler")
        coupler.setIndependentCoordinateNames(opensim.ArrayStr("knee_flex_r", 1))
        coupler.setDependentCoordinateName(name)
        coupler.setFunction(opensim.PolynomialFunction(opensim.Vector(course.tolist())))
        model.addConstraint(coupler)
    model.printToXML(str(tmp_path / "hinge.osim"))
    with warnings.catch_warnings(action="ignore", category=jointfmu.JointWarning):
        result = jointfmu.gait.walk(tmp_path / "hinge.osim", *files, start=1.7, stop=1.82)
    assert "scaled by 1.00" in result.summary or "scaled by 0.99" in result.summary
    theirs = read_sto(walked / "intact_balance.sto")["host.tibia_proximal_r.fy"].max()
    assert result["tibia.load.fy"].max() == pytest.approx(theirs, rel=0.3)


def test_opensim_opens_the_tables_and_the_plots_exist(walked):
    tables = list(walked.glob("*.sto"))
    assert len(tables) == 6
    for path in tables:
        assert opensim.TimeSeriesTable(str(path)).getNumRows() == opensim.Storage(str(path)).getSize() == 112
    assert opensim.Storage(str(walked / "intact_kinematics.sto")).isInDegrees()
    assert all(is_png(walked / f"{name}.png") for name in ("kinematics", "contact", "ligaments"))
    assert all("<svg" in (walked / f"{case}.html").read_text() for case in CASES)


def test_a_frame_that_cannot_balance_fails_and_keeps_those_before_it(walk, tmp_path):
    forces = read_sto(stored("walking_force.sto"))
    forces["/forceset/semimem_r"][3:] = 1e6
    with pytest.raises(jointfmu.SolverError, match=r"intact: at 1\.24 s"):
        walk(muscle_forces=write_sto(tmp_path / "huge.sto", forces))
    assert len(read_sto(tmp_path / "intact_kinematics.sto")["time"]) == 3


def test_a_cut_that_matches_nothing_and_a_joint_with_no_patella_are_refused(walk, tmp_path):
    with pytest.raises(jointfmu.InputError, match="starts with XCL"):
        walk(cut="XCL")
    assert "has no output patellofemoral" in refusal(SCRIPT, *arguments(tmp_path, "--joint", "knee"))


@pytest.mark.parametrize(
    ("flag", "source", "column"),
    [
        ("muscle_forces", "walking_force.sto", "/forceset/gasmed_r"),
        ("kinematics", "walking_values.sto", "hip_add_r"),
    ],
)
def test_a_missing_column_is_named(walk, tmp_path, flag, source, column):
    table = read_sto(stored(source))
    del table[column]
    with pytest.raises(jointfmu.InputError, match=rf"short\.sto: no column.*{column.split('/')[-1]}"):
        walk(**{flag: write_sto(tmp_path / "short.sto", table)})
