"""Casts the menisci of the built-in whole knee, and prints their surfaces for its model file.

    python scripts/menisci.py DATA

Each fills the gap between the cartilages of the OpenSim-JAM knee, within an outline drawn here. The scanned
menisci do not touch both cartilages, so as rigid bodies they would carry little. It needs numpy, scipy and trimesh.
"""

import argparse
from collections.abc import Callable
from pathlib import Path

import numpy as np
import trimesh
from numpy.typing import NDArray
from scipy.interpolate import RBFInterpolator

Array = NDArray[np.float64]
Pose = tuple[float, float]

#: The inner and the outer end of each cross-section, from the front horn to the back one, as x and z in mm.
#: They are model-labelled, after the outlines of the menisci of Smith et al. (2019).
OUTLINES = {
    "medial": [
        [(19, -10), (24, -9)],
        [(17.5, -15.5), (23, -18)],
        [(13.5, -21.5), (18, -25.5)],
        [(7, -23), (9.5, -29.5)],
        [(1, -22), (0, -30.5)],
        [(-3.5, -20.5), (-9, -29.5)],
        [(-6, -17), (-15.5, -24)],
        [(-7.5, -13), (-17.5, -15.5)],
        [(-9, -9), (-16.5, -8)],
    ],
    "lateral": [
        [(11, 15), (16.5, 13)],
        [(10.5, 20), (18, 20.5)],
        [(9, 24.5), (16.5, 29)],
        [(5.5, 27), (10, 35)],
        [(1, 27.5), (1, 36.5)],
        [(-2.5, 26), (-8, 34)],
        [(-4.5, 22.5), (-13.5, 26.5)],
        [(-5, 18), (-14.5, 18)],
        [(-5, 13.5), (-12, 11)],
    ],
}
#: Each meniscus clears the femur in these poses: its flexion in degrees, and how far forward it lies on the ring in mm.
POSES: dict[str, list[Pose]] = {"medial": [(0, 1), (60, 2.5)], "lateral": [(0, 0), (40, 3), (70, -3)]}
#: The gap that is left then, mm, so that the cartilages also touch under a small load.
CLEARANCE = 0.2
#: The medial one also fits this far further out, mm, or its rigid horns would hook round the condyle when torn.
EXTRUSION = 4.0
#: Points in each cross-section.
POINTS = 4
#: The least and the greatest thickness, mm.
THICKNESS = (0.1, 7.0)
#: The underside does not follow the plateau's edge down by more than this slope, or it would hook on there.
STEEPEST = 0.25


def height(mesh: trimesh.Trimesh, facing: float, side: float) -> Callable[[Array], Array]:
    """The height, by x and z, of one compartment's cartilage where it faces up (1) or down (-1)."""
    x, y, z = mesh.vertices.T
    points = mesh.vertices[(facing * mesh.vertex_normals[:, 1] > 0.4) & (side * z > 5) & (x < 28) & (y < -5)]
    points = points[:: len(points) // 600 + 1]
    surface: Callable[[Array], Array] = RBFInterpolator(points[:, [0, 2]], points[:, 1], smoothing=1.0)
    return surface


def cast(femur: trimesh.Trimesh, tibia: trimesh.Trimesh, outline: Array, poses: list[Pose]) -> dict[str, Array]:
    """The sections of the three faces of a meniscus, each running so that its face looks outwards."""
    side = np.sign(outline[0, 0, 1])
    below = height(tibia, 1, side)
    plan = np.linspace(outline[:, 0], outline[:, 1], POINTS, axis=1)
    within = np.linspace(outline[:, 0], outline[:, 0].mean(axis=0), 8).reshape(-1, 2)
    points = plan.reshape(-1, 2)
    gaps = []
    for flexion, forwards in poses:
        turn = trimesh.transformations.rotation_matrix(np.radians(flexion), [0, 0, 1])
        above = height(femur.copy().apply_transform(turn).apply_translation([forwards, 0, 0]), -1, side)
        # The condyle is lowered or raised until it just touches the tibia within the ring.
        least = np.min(above(within) - below(within))
        gaps += [above(at) - below(at) - least for at in (points, points + np.array([0, min(side, 0) * EXTRUSION]))]
    upper = (below(points) + np.min(gaps, axis=0) - CLEARANCE).reshape(-1, POINTS)
    lower = below(points).reshape(-1, POINTS)
    lower = np.maximum(lower, lower[:, :1] - STEEPEST * np.linalg.norm(plan - plan[:, :1], axis=2))
    upper = lower + np.clip(upper - lower, *THICKNESS)
    top, bottom = (np.stack([plan[..., 0], y, plan[..., 1]], axis=2) for y in (upper, lower))
    faces = {"upper": top, "lower": bottom[:, ::-1], "rim": np.stack([top[:, -1], bottom[:, -1]], axis=1)}
    return {name: sections[:: int(-side)] for name, sections in faces.items()}


def block(side: str, face: str, sections: Array) -> str:
    rows = "".join(f"    {(section.round(2) + 0.0).tolist()},\n" for section in sections)
    return f"[surface.{side}_meniscus_{face}]\nloft = [\n{rows}]\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the research data's folder")
    folder = parser.parse_args().data / "knee-smith" / "Geometry"
    femur, tibia = (
        trimesh.load_mesh(folder / f"smith2019-R-{bone}-cartilage.stl").apply_scale(1000) for bone in ("femur", "tibia")
    )
    for side, outline in OUTLINES.items():
        for face, sections in cast(femur, tibia, np.array(outline, dtype=float), POSES[side]).items():
            print(block(side, face, sections))


if __name__ == "__main__":
    main()
