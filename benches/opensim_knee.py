"""The baseline: passive flexion of the Lenhart knee in stock OpenSim.

The femur is fixed. The tibia hangs on the model's own 55 ligaments and six dampers, under 50 N of
compression and no gravity. Stock OpenSim has only Simbody's elastic foundation, which needs closed
meshes and stalls on fine ones, so it gets the cartilage with a tenth of the triangles.
"""

import re
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
import opensim
import trimesh
from motions import passive_angle

BODIES = ("femur_distal_r", "tibia_proximal_r", "tibia_r")
LAYER = 0.003
#: The confined modulus of 10 MPa and a Poisson's ratio of 0.45, over both layers.
FOUNDATION = 10e6 * (1 - 0.45) / ((1 + 0.45) * (1 - 2 * 0.45)) / (2 * LAYER)
#: The coordinates that are compared: OpenSim's names, and the FMU's outputs that equal them.
COMPARED = {
    "knee_add_r": "varus.value",
    "knee_rot_r": "internal_rotation.value",
    "knee_tx_r": "tibia_proximal_r.pose.x",
    "knee_ty_r": "tibia_proximal_r.pose.y",
    "knee_tz_r": "tibia_proximal_r.pose.z",
}


def slab(sheet_file: Path, scale: float = 1000, removed: float = 0.9) -> trimesh.Trimesh:
    """A coarse copy of an open cartilage sheet, closed by a second sheet behind it. `scale` leads to mm."""
    fine = trimesh.load_mesh(sheet_file).apply_scale(scale)
    front = fine.simplify_quadric_decimation(percent=removed).apply_scale(0.001)
    # Averaging the normals over their neighbours keeps the back sheet from folding.
    neighbours = front.edges_sparse.astype(float)
    inward = -front.vertex_normals
    for _ in range(3):
        inward = trimesh.unitize(inward + neighbours @ inward)
    back = len(front.vertices)
    start, end = front.edges[trimesh.grouping.group_rows(front.edges_sorted, require_count=1)].T
    walls = [np.column_stack(corners) for corners in ((end, start, start + back), (end, start + back, end + back))]
    faces = np.vstack([front.faces, np.fliplr(front.faces) + back, *walls])
    return trimesh.Trimesh(np.vstack([front.vertices, front.vertices + LAYER * inward]), faces, process=False)


def joins_femur_and_tibia(force: opensim.Force) -> bool:
    ligament = opensim.Blankevoort1991Ligament.safeDownCast(force)
    if ligament is None:
        damper = opensim.SpringGeneralizedForce.safeDownCast(force)
        return damper is not None and damper.get_coordinate().startswith("knee_")
    return all(point.getParentFrame().getName() in BODIES for point in ligament.getGeometryPath().getPathPointSet())


def knee_model(data: Path, scratch: Path) -> opensim.Model:
    # Stock OpenSim refuses a file that holds OpenSim-JAM's contact classes.
    stock = re.sub(r"(?s)<(Smith2018\w+)\b.*?</\1>", "", (data / "lenhart2015.osim").read_text())
    (scratch / "stock.osim").write_text(stock)
    whole = opensim.Model(str(scratch / "stock.osim"))
    whole.finalizeConnections()
    forces = [force.clone() for force in whole.getForceSet() if joins_femur_and_tibia(force)]
    assert len(forces) == 55 + 6, "the source is not the published Lenhart model"

    knee = opensim.Model()
    knee.setGravity(opensim.Vec3(0))
    for name in BODIES:
        knee.updBodySet().cloneAndAppend(whole.getBodySet().get(name))
    for name in ("knee_r", "tibia_tibia_proximal_r"):
        knee.updJointSet().cloneAndAppend(whole.getJointSet().get(name))
    for force in forces:
        knee.updForceSet().cloneAndAppend(force)
    knee.finalizeFromProperties()
    femur, tibia = (knee.updBodySet().get(name) for name in BODIES[:2])
    knee.addJoint(opensim.WeldJoint("clamp", knee.getGround(), femur))

    foundation = opensim.ElasticFoundationForce()
    foundation.setStiffness(FOUNDATION)
    for bone, body in {"femur": femur, "tibia": tibia}.items():
        file = scratch / f"{bone}_slab.obj"
        slab(data / "Geometry" / f"lenhart2015-R-{bone}-cartilage.stl").export(file)
        knee.addContactGeometry(opensim.ContactMesh(str(file), opensim.Vec3(0), opensim.Vec3(0), body, bone))
        foundation.addGeometry(bone)
    knee.addForce(foundation)

    compression = opensim.PrescribedForce("compression", tibia)
    compression.set_forceIsGlobal(False)
    compression.setForceFunctions(*(opensim.Constant(newtons) for newtons in (0, 50, 0)))
    knee.addForce(compression)
    knee.finalizeConnections()
    return knee


def simulate(
    data: Path, scratch: Path, start: dict[str, float], times: Iterable[float]
) -> Iterator[tuple[float, list[float]]]:
    """For each of `times`, the CPU seconds of integrating to it and the compared coordinates there."""
    opensim.Logger.removeFileSink()
    opensim.Logger.setLevelString("off")
    knee = knee_model(data, scratch)
    coordinates = knee.updCoordinateSet()
    for coordinate in coordinates:
        coordinate.set_clamped(False)
        coordinate.set_default_value(start.get(coordinate.getName(), 0.0))
    spline = opensim.SimmSpline()
    for at in np.arange(-10, 270) / 100:
        spline.addPoint(at, float(passive_angle(at)))
    coordinates.get("knee_flex_r").setPrescribedFunction(spline)
    coordinates.get("knee_flex_r").set_prescribed(True)

    state = knee.initSystem()
    manager = opensim.Manager(knee)
    manager.setWriteToStorage(False)
    manager.setIntegratorMethod(opensim.Manager.IntegratorMethod_CPodes)
    manager.setIntegratorAccuracy(1e-4)
    manager.setIntegratorMaximumStepSize(0.01)
    manager.initialize(state)
    for at in times:
        began = time.thread_time()
        state = manager.integrate(at)
        yield time.thread_time() - began, [coordinates.get(name).getValue(state) for name in COMPARED]
