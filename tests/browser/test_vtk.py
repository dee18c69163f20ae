"""The series as the vtk package reads it, against the FMU's own outputs."""

import csv
from xml.etree import ElementTree

import numpy as np
import pytest
from vtkmodules.util.numpy_support import vtk_to_numpy
from vtkmodules.vtkIOXML import vtkXMLPolyDataReader


def series(run, block):
    """Each row of the result with the block's data at its time."""
    entries = ElementTree.parse(run / "vtk/joint.pvd").findall(f".//DataSet[@name='{block}']")
    with (run / "result.csv").open() as file:
        rows = list(csv.DictReader(file))
    assert len(rows) == 11
    for row, entry in zip(rows, entries, strict=True):
        assert float(entry.get("timestep")) == pytest.approx(float(row["time [s]"]))
        reader = vtkXMLPolyDataReader(file_name=str(run / "vtk" / entry.get("file")))
        reader.Update()
        assert reader.GetOutput().GetNumberOfCells() > 0
        yield {name: float(value) for name, value in row.items()}, reader.GetOutput()


def parts(data, cells):
    """Each part's name, with the points of its cells in order."""
    names = data.GetFieldData().GetAbstractArray("names")
    sizes = np.diff(vtk_to_numpy(cells.GetOffsetsArray()))
    owners = np.repeat(vtk_to_numpy(data.GetCellData().GetArray("part")), sizes)
    corners = vtk_to_numpy(cells.GetConnectivityArray())
    return [(names.GetValue(part), corners[owners == part]) for part in range(names.GetNumberOfValues())]


def values(data, name):
    return vtk_to_numpy(data.GetPointData().GetArray(name))


def test_the_pressure_map_integrates_to_the_contact_force(run):
    largest = 0
    for row, data in series(run, "contacts"):
        pressure, area, force = (values(data, name) for name in ("pressure", "area", "force"))
        normal = force / np.maximum(np.linalg.norm(force, axis=1, keepdims=True), 1e-30)
        load = (pressure * area)[:, None] * normal
        for name, corners in parts(data, data.GetPolys()):
            expected = row[f"contact.{name}.force [N]"]
            for vectors in (force, load):
                total = np.linalg.norm(vectors[np.unique(corners)].sum(axis=0))
                assert total == pytest.approx(expected, rel=0.01, abs=0.05), name
            largest = max(largest, expected)
    assert largest > 10


def test_the_drawn_triangles_carry_the_same_load_as_the_points(run):
    for _, data in series(run, "contacts"):
        triangles = vtk_to_numpy(data.GetPolys().GetConnectivityArray()).reshape(-1, 3)
        a, b, c = vtk_to_numpy(data.GetPoints().GetData())[triangles.T]
        pressure = values(data, "pressure")
        drawn = pressure[triangles].mean(axis=1) @ np.linalg.norm(np.cross(b - a, c - a), axis=1) / 2
        assert drawn == pytest.approx(pressure @ values(data, "area"), rel=0.05)


def test_the_lines_have_the_lengths_and_tensions_of_the_ligaments(run):
    for row, data in series(run, "ligaments"):
        points, offsets = vtk_to_numpy(data.GetPoints().GetData()), vtk_to_numpy(data.GetLines().GetOffsetsArray())
        for name, corners in parts(data, data.GetLines()):
            if f"tendon.{name}.length [mm]" in row:
                continue
            fibres = np.split(points[corners], np.flatnonzero(np.isin(corners, offsets))[1:])
            length = np.mean([np.linalg.norm(np.diff(fibre, axis=0), axis=1).sum() for fibre in fibres])
            assert 1e3 * length == pytest.approx(row[f"ligament.{name}.length [mm]"], abs=0.2)
            assert values(data, "tension")[corners] == pytest.approx(row[f"ligament.{name}.force [N]"], abs=1e-3)


def test_the_bones_move(run):
    first, *_, last = (vtk_to_numpy(data.GetPoints().GetData()) for _, data in series(run, "surfaces"))
    travel = np.linalg.norm(last - first, axis=1)
    assert travel.min() == 0 and travel.max() > 0.005
