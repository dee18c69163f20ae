"""Runs of the built-in joints that the tests of pages and of VTK series share."""

import os
import subprocess

import pytest

INPUTS = {
    "knee": "time,flexion.target [deg],superior.load [N]\n0,0,500\n1,90,500\n",
    "wrist": (
        "time,flexion.target [deg],ulnar_deviation.target [deg],tendon.FCR.force [N],tendon.ECU.force [N]\n"
        "0,0,0,20,20\n1,30,0,20,20\n"
    ),
}


@pytest.fixture(scope="session")
def jointfmu():
    def run(folder, *arguments):
        subprocess.run([os.environ["JOINTFMU"], *arguments], cwd=folder, check=True, stdout=subprocess.DEVNULL)

    return run


@pytest.fixture(scope="session", params=INPUTS)
def run(request, tmp_path_factory, jointfmu):
    """A folder, named for its joint, with result.csv, report.html and vtk/ of ten steps."""
    folder = tmp_path_factory.mktemp(request.param, numbered=False)
    (folder / "input.csv").write_text(INPUTS[request.param])
    outputs = ["-o", "result.csv", "--report", "report.html", "--vtk", "vtk"]
    jointfmu(folder, "simulate", request.param, "--input", "input.csv", "--step", "0.1", *outputs)
    return folder
