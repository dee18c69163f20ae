"""The second peer: passive flexion of the imported Lenhart knee in MuJoCo.

MuJoCo's tendons wrap no ellipsoid, so both programs get cylinders in their place. Its springs are linear, so two with
different slack lengths stand for each fibre's toe.
"""

import re
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import motions
import mujoco
import numpy as np
import tomllib
import trimesh
from fmu_runs import Array
from mujoco import rollout
from opensim_knee import slab
from scipy.cluster.vq import kmeans2

#: The FMU's outputs that equal the joints, in their order. Flexion is held by a stiff servo.
JOINTS = {
    "tibia_proximal_r.pose.x": ("slide", "1 0 0", 200),
    "tibia_proximal_r.pose.y": ("slide", "0 1 0", 200),
    "tibia_proximal_r.pose.z": ("slide", "0 0 1", 200),
    "flexion.value": ("hinge", "0 0 -1", 0.1),
    "varus.value": ("hinge", "1 0 0", 5),
    "internal_rotation.value": ("hinge", "0 1 0", 5),
}
SERVO = (1e5, 100)


@dataclass
class Contact:
    """How the cartilage is given to MuJoCo, which otherwise takes a mesh's convex hull."""

    name: str
    #: Convex pieces of each cartilage; none for its signed distance field.
    pieces: int
    step: float


CONTACTS = [
    Contact("distance fields", 0, 0.001),
    Contact("50 convex pieces a side", 50, 0.001),
    Contact("200 convex pieces a side", 200, 0.001),
    Contact("200 convex pieces a side, 2 ms steps", 200, 0.002),
    Contact("200 convex pieces a side, 5 ms steps", 200, 0.005),
    Contact("800 convex pieces a side", 800, 0.001),
]


def with_cylinders(model: Path) -> Path:
    """A copy in which each ellipsoid is the thickest cylinder along its longest axis that is as thin as it."""

    def cylinder(line: re.Match[str]) -> str:
        own = tomllib.loads(line[0])["ellipsoid"]
        return f"cylinder = {{ centre = {own['centre']}, axis = {own['axes'][0]}, radius = {min(own['radii'])} }}"

    copy = model.with_name("cylinders.toml")
    copy.write_text(re.sub(r"(?m)^ellipsoid = .*", cylinder, model.read_text()))
    return copy


def add(parent: ElementTree.Element, tag: str, /, **given: object) -> ElementTree.Element:
    return ElementTree.SubElement(parent, tag, {key: " ".join(map(str, np.ravel(own))) for key, own in given.items()})  # type: ignore[call-overload]


def solids(sheet_file: Path, pieces: int) -> list[trimesh.Trimesh]:
    if not pieces:
        return [slab(sheet_file, scale=1, removed=0.5)]
    sheet = trimesh.load_mesh(sheet_file).apply_scale(0.001)
    labels = kmeans2(sheet.triangles_center, pieces, minit="++", seed=1)[1]
    patches = [np.unique(sheet.faces[labels == label]) for label in np.unique(labels)]
    backs = [sheet.vertices[own] - 0.003 * sheet.vertex_normals[own].mean(axis=0) for own in patches]
    hulls = [np.vstack([sheet.vertices[own], back]) for own, back in zip(patches, backs, strict=True)]
    return [trimesh.convex.convex_hull(points) for points in hulls]


def add_fibres(root: ElementTree.Element, bodies: dict[str, ElementTree.Element], knee: dict[str, Any]) -> None:
    for name, wrap in knee["wrap"].items():
        own = wrap["cylinder"]
        shape = {"pos": 1e-3 * np.array(own["centre"]), "zaxis": own["axis"], "size": [1e-3 * own["radius"], 0.1]}
        add(bodies[wrap["body"]], "geom", name=name, type="cylinder", contype=0, conaffinity=0, **shape)
    tendons = add(root, "tendon")
    for name, fibre in knee["ligament"].items():
        for end, (body, point) in enumerate(zip(fibre["bodies"], fibre["fibres"][0], strict=True)):
            add(bodies[body], "site", name=f"{name}_{end}", pos=1e-3 * np.array(point))
        slack = 1e-3 * fibre["slack_length"][0]
        for toes in (0.5, 1.5):
            free = [0, slack * (1 + toes * fibre["toe_strain"])]
            spring = add(tendons, "spatial", springlength=free, stiffness=0.5 * fibre["stiffness"] / slack)
            add(spring, "site", site=f"{name}_0")
            for wrap in fibre.get("wraps", []):
                add(spring, "geom", geom=wrap)
            add(spring, "site", site=f"{name}_1")


def knee_model(file: Path, contact: Contact) -> Any:
    knee, root = tomllib.loads(file.read_text()), ElementTree.Element("mujoco")
    add(root, "compiler", angle="radian")
    add(root, "size", memory="200M")
    add(root, "option", timestep=contact.step, gravity=[0, 0, 0], integrator="implicitfast")
    assets, femur, shank = add(root, "asset"), add(root, "worldbody"), knee["body"]["tibia_r"]
    bodies = {"femur_distal_r": add(femur, "body"), "tibia_proximal_r": (tibia := add(femur, "body"))}
    add(
        tibia,
        "inertial",
        mass=shank["mass"],
        pos=1e-3 * np.array(shank["centre_of_mass"]),
        fullinertia=shank["inertia"],
    )
    for name, (kind, axis, damping) in JOINTS.items():
        add(tibia, "joint", name=name, type=kind, axis=axis, damping=damping)
    add(tibia, "site", name="origin")
    actuators = add(root, "actuator")
    add(actuators, "position", joint="flexion.value", kp=SERVO[0], kv=SERVO[1])
    add(actuators, "motor", site="origin", gear=[0, 1, 0, 0, 0, 0])
    for side, name in enumerate(knee["contact"]["tf_contact"]["surfaces"]):
        surface = knee["surface"][name]
        for at, solid in enumerate(solids(file.with_name(surface["mesh"]), contact.pieces)):
            add(assets, "mesh", name=f"{name}_{at}", vertex=solid.vertices, face=solid.faces)
            # Frictionless, and as stiff as the step allows.
            law = {"condim": 1, "solref": [2 * contact.step, 1], "contype": 1 << side, "conaffinity": 2 >> side}
            add(bodies[surface["body"]], "geom", mesh=f"{name}_{at}", type="mesh" if contact.pieces else "sdf", **law)
    add_fibres(root, bodies, knee)
    return mujoco.MjModel.from_xml_string(ElementTree.tostring(root, encoding="unicode"))


def simulate(file: Path, contact: Contact, start: list[float], stop: float) -> tuple[float, Array]:
    """The CPU seconds of a run, and the joints every 10 ms from 10 ms on."""
    model, times = knee_model(file, contact), motions.times(contact.step, stop)[1:]
    # The servo's damper would hold it back.
    targets = motions.passive_angle(times + SERVO[1] / SERVO[0])
    controls, state = np.column_stack([targets, np.full_like(times, 50)]), np.concatenate([[0], start, np.zeros(6)])
    mujoco.set_mju_user_warning(print)
    data, began = mujoco.MjData(model), time.process_time()
    states = rollout.rollout(model, data, state, controls)[0][0]
    every = round(0.01 / contact.step)
    return time.process_time() - began, states[every - 1 :: every, 1:7]
