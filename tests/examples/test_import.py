"""Imported models against OpenSim itself, on generated knees with random frames, wraps and quadrants.

Run with -s to print the table in docs/own-joint.md.
"""

import csv
import io
import os
import subprocess
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import opensim as osim
import pytest

MODELS = 300
COORDINATES = ["flexion", "varus", "internal_rotation"]
QUADRANTS = {"cylinder": ["+x", "-x", "+y", "-y"], "sphere": ["+x", "-x", "+y", "-y", "+z", "-z"]}
QUADRANTS["ellipsoid"] = QUADRANTS["sphere"]


def rotation(angles):
    (a, b, c), (p, q, r) = np.cos(angles), np.sin(angles)
    x, y, z = [[1, 0, 0], [0, a, -p], [0, p, a]], [[b, 0, q], [0, 1, 0], [-q, 0, b]], [[c, -r, 0], [r, c, 0], [0, 0, 1]]
    return np.array(x) @ y @ z


def angles_of(m):
    return np.array([np.arctan2(-m[1, 2], m[2, 2]), np.arcsin(m[0, 2]), np.arctan2(-m[0, 1], m[0, 0])])


def vec(values):
    return osim.Vec3(*map(float, values))


def far_turn(random):
    """A body within 15 degrees of its joint's axes would keep its own."""
    while np.trace(turn := rotation(random.uniform(-np.pi, np.pi, 3))) > 2.8:
        pass
    return turn


def add_knee(model, random, side):
    """Returns the bodies, and for each the rotation from anatomical axes to its own."""
    bodies = [osim.Body(name, 1, osim.Vec3(0), osim.Inertia(0.01)) for name in ["femur", "tibia"]]
    turns, joint_from_anatomy = [far_turn(random), far_turn(random)], far_turn(random)
    motion = osim.SpatialTransform()
    for at, (name, axis) in enumerate(
        zip(["flex", "add", "rot"], [[0, 0, -1], [side, 0, 0], [0, side, 0]], strict=True)
    ):
        motion.updTransformAxis(at).append_coordinates(f"knee_{name}")
        motion.updTransformAxis(at).set_function(osim.LinearFunction(1, 0))
        motion.updTransformAxis(at).set_axis(vec(joint_from_anatomy @ axis))
    parent, child = (vec(angles_of(turn @ joint_from_anatomy.T)) for turn in turns)
    for body in bodies:
        model.addBody(body)
    model.addJoint(osim.WeldJoint("hip", model.getGround(), bodies[0]))
    model.addJoint(osim.CustomJoint("knee", bodies[0], osim.Vec3(0), parent, bodies[1], osim.Vec3(0), child, motion))
    return bodies, turns


def add_wrap(random, name, body, turn, centre):
    """Returns the wrap, on the body or on an offset frame, and its kind."""
    shape = random.choice(list(QUADRANTS))
    if shape == "cylinder":
        wrap = osim.WrapCylinder()
        wrap.set_radius(random.uniform(0.008, 0.016))
        wrap.set_length(random.choice([0.004, 0.2], p=[0.25, 0.75]))
    elif shape == "sphere":
        wrap = osim.WrapSphere()
        wrap.set_radius(random.uniform(0.008, 0.016))
    else:
        wrap = osim.WrapEllipsoid()
        wrap.set_dimensions(vec(random.uniform(0.008, 0.02, 3)))
    quadrant = random.choice(QUADRANTS[shape]) if random.random() < 0.5 else "all"
    # A cylinder lies roughly across the ligament.
    lie = rotation([0, random.uniform(-3, 3), 0]) @ rotation([random.uniform(-0.5, 0.5), 0, random.uniform(-3, 3)])
    owner, offset, shift = body, np.eye(3), np.zeros(3)
    if random.random() < 0.5:
        offset, shift = far_turn(random), random.uniform(-0.05, 0.05, 3)
        owner = osim.PhysicalOffsetFrame(f"{name}_frame", body, osim.Transform())
        owner.set_orientation(vec(angles_of(offset)))
        owner.set_translation(vec(shift))
        body.addComponent(owner)
    wrap.setName(name)
    wrap.set_quadrant(str(quadrant))
    wrap.set_translation(vec(offset.T @ (turn @ centre - shift)))
    wrap.set_xyz_body_rotation(vec(angles_of(offset.T @ turn @ lie)))
    owner.addWrapObject(wrap)
    return wrap, f"{shape}, {'no quadrant' if quadrant == 'all' else 'quadrant'}"


def add_ligament(model, random, name, knee, across):
    bodies, turns = knee
    ends = [np.array([0, height, across]) + random.uniform(-0.006, 0.006, 3) for height in [0.04, -0.045]]
    slack = np.linalg.norm(ends[0] - ends[1]) * random.uniform(0.9, 1)
    if random.random() < 0.3:
        ligament = osim.Ligament()
        ligament.set_resting_length(slack)
        ligament.set_pcsa_force(2000)
    else:
        ligament = osim.Blankevoort1991Ligament()
        ligament.set_slack_length(slack)
        ligament.set_linear_stiffness(2000)
    ligament.setName(name)
    path, kind = ligament.updGeometryPath(), "straight"
    for at in [0, 1]:
        path.appendNewPathPoint(f"{name}_{at}", bodies[at], vec(turns[at] @ ends[at]))
    if name.startswith("wrapped"):
        at, centre = random.integers(2), np.array([0, 0, across]) + random.uniform(-0.008, 0.008, 3)
        wrap, kind = add_wrap(random, f"under_{name}", bodies[at], turns[at], centre)
        path.addPathWrap(wrap)
    model.addForce(ligament)
    return ligament, kind


def generate(seed, folder):
    """Writes a model and a pose, and returns OpenSim's kind, length and force of each ligament."""
    random, model = np.random.default_rng(seed), osim.Model()
    model.setName("generated")
    side = random.choice([-1, 1])
    knee = add_knee(model, random, side)
    places = {"LCL": 0.04 * side, "MCL": -0.04 * side} | {
        f"wrapped{at}": random.uniform(-0.02, 0.02) for at in range(4)
    }
    ligaments = {name: add_ligament(model, random, name, knee, across) for name, across in places.items()}
    state = model.initSystem()
    model.printToXML(str(folder / "knee.osim"))
    pose = random.uniform([-0.2, -0.1, -0.3], [0.7, 0.1, 0.3])
    for at, value in enumerate(pose):
        model.getCoordinateSet().get(at).setValue(state, value)
    model.realizeDynamics(state)
    heading = ",".join(f"{name}.target" for name in [*COORDINATES, "lateral", "anterior", "superior"])
    (folder / "pose.csv").write_text(f"{heading}\n{','.join(map(str, pose))},0,0,0\n")
    return {
        name: (
            kind,
            own.getLength(state),
            (own.getTension if isinstance(own, osim.Ligament) else own.getTotalForce)(state),
        )
        for name, (own, kind) in ligaments.items()
    }


def imported(folder):
    """Our outputs in the pose, and the warnings of the import."""

    def run(line):
        command = [os.path.abspath(os.environ["JOINTFMU"]), *line.split()]
        return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True)

    warnings = run("import knee.osim --bodies femur,tibia -o m").stderr
    return next(csv.DictReader(io.StringIO(run("simulate m -i pose.csv").stdout))), warnings


@pytest.fixture(scope="module")
def differences(tmp_path_factory):
    """By kind of path: how much longer ours is in mm, how much stronger in N, and whether the import warned of it."""
    osim.Logger.removeFileSink()
    osim.Logger.setLevelString("error")
    folders = [tmp_path_factory.mktemp("knee") for _ in range(MODELS)]
    expected = [generate(seed, folder) for seed, folder in enumerate(folders)]
    found = defaultdict(list)
    with ThreadPoolExecutor(2) as pool:
        for ligaments, (ours, warnings) in zip(expected, pool.map(imported, folders), strict=True):
            for name, (kind, length, force) in ligaments.items():
                longer = float(ours[f"ligament.{name}.length [mm]"]) - 1e3 * length
                found[kind].append((longer, float(ours[f"ligament.{name}.force [N]"]) - force, name in warnings))
    for kind, rows in sorted(found.items()):
        longer, _, warned = np.array(rows).T
        apart = abs(longer) > 0.5
        counts = [len(rows), f"{np.mean(abs(longer) < 0.05):.0%}", apart.sum(), (apart & (warned == 0)).sum()]
        print(f"| {kind}", *counts, f"{abs(longer).max():.2f} mm |", sep=" | ")
    return {kind: np.array(rows) for kind, rows in found.items()}


def test_straight_ligaments_agree_in_any_frames(differences):
    assert len(differences["straight"]) == 2 * MODELS
    assert abs(differences["straight"][:, :2]).max() < 1e-3


@pytest.mark.parametrize("shape", QUADRANTS)
def test_wraps_agree_and_are_never_longer_than_opensims(differences, shape):
    longer, stronger, _ = differences[f"{shape}, no quadrant"].T
    assert len(longer) > MODELS / 2
    assert np.mean(abs(longer) < 0.05) > 0.95
    assert longer.min() > -1 and longer.max() < 0.02
    # No ligament here is stiffer than 50 N/mm.
    assert (abs(stronger) <= 50 * abs(longer) + 1e-3).all()


@pytest.mark.parametrize("shape", QUADRANTS)
def test_a_quadrant_agrees_or_is_warned_of(differences, shape):
    longer, _, warned = differences[f"{shape}, quadrant"].T
    assert np.mean(abs(longer) < 0.05) > (0.55 if shape == "ellipsoid" else 0.85)
    assert np.mean((abs(longer) > 0.5) & (warned == 0)) < 0.02
