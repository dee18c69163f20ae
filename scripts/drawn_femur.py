"""Makes the mesh behind the built-in knee's femur, which is only drawn.

    python scripts/drawn_femur.py DATA femur.stl
    jointfmu fit femur.stl --name femur_bone --coefficients 289

The knee that the cartilage comes from has no femur. This mirrors the Denver specimen's, and stretches it
until it lies under that cartilage and through the ligaments' origins. It needs numpy, scipy and trimesh.
"""

import argparse
import csv
from pathlib import Path

import numpy as np
import tomllib
import trimesh
from numpy.typing import NDArray
from scipy.spatial import KDTree
from scipy.spatial.distance import cdist

Array = NDArray[np.float64]

#: How far the bone lies under the cartilage's surface, mm.
COVER = 1.8
#: How many cartilage points an origin counts for.
ORIGIN_WEIGHT = 8
#: The lever, mm, with which the affine map is held near a pure shift.
RIGIDITY = 60.0
#: The width of the local corrections, mm.
BLUR = 4.5


def right_femur(folder: Path) -> trimesh.Trimesh:
    """The specimen's left femur in its anatomical frame, mirrored."""
    with (folder / "frames.csv").open() as file:
        frame = {row[1]: np.array(row[2:], dtype=float) for row in csv.reader(file) if row[0] == "femur"}
    origin, anterior, superior = frame["origin"], frame["anterior"], frame["superior"]
    left = trimesh.load_mesh(folder / "meshes" / "femur_bone.stl")
    axes = np.array([anterior, superior, np.cross(superior, anterior)])
    return trimesh.Trimesh((left.vertices - origin) @ axes.T, np.fliplr(left.faces), process=False)


def goals(folder: Path) -> tuple[Array, Array]:
    """Points, and the height at which each should stand above the bone."""
    cartilage = 1000 * trimesh.load_mesh(folder / "Geometry" / "lenhart2015-R-femur-cartilage.stl").vertices[::7]
    ligaments = tomllib.loads((Path(__file__).parents[1] / "models" / "knee.toml").read_text())["ligament"]
    origins = ORIGIN_WEIGHT * [fibre[0] for ligament in ligaments.values() for fibre in ligament["fibres"]]
    return np.vstack([cartilage, origins]), np.repeat([COVER, 0.0], [len(cartilage), len(origins)])


def stretch(bone: trimesh.Trimesh, points: Array, heights: Array) -> None:
    """Fits an affine map by closest points, then smooths away what that leaves."""
    source = np.column_stack([bone.vertices, np.ones(len(bone.vertices))])
    prior = RIGIDITY * np.delete(np.eye(12), [3, 7, 11], axis=0)
    for _ in range(25):
        nearest = KDTree(bone.vertices).query(points)[1]
        normals = bone.vertex_normals[nearest]
        slopes = np.einsum("pi,pj->pij", normals, source[nearest]).reshape(-1, 12)
        wanted = np.concatenate([np.sum(normals * points, axis=1) - heights, prior @ np.eye(3, 4).ravel()])
        bone.vertices = source @ np.linalg.lstsq(np.vstack([slopes, prior]), wanted)[0].reshape(3, 4).T
    for _ in range(4):
        nearest = KDTree(bone.vertices).query(points[::2])[1]
        feet, normals = bone.vertices[nearest], bone.vertex_normals[nearest]
        excess = np.sum((points[::2] - feet) * normals, axis=1) - heights[::2]
        weights = np.exp(-0.5 * (cdist(bone.vertices, feet) / BLUR) ** 2)
        bone.vertices = bone.vertices + weights @ (excess[:, None] * normals) / (weights.sum(axis=1)[:, None] + 0.5)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the research data's folder")
    parser.add_argument("output", type=Path, help="the mesh to write")
    arguments = parser.parse_args()
    bone = right_femur(arguments.data / "knee-denver")
    stretch(bone, *goals(arguments.data / "knee-lenhart"))
    bone.export(arguments.output)


if __name__ == "__main__":
    main()
