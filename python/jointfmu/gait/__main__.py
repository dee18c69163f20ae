"""Finds the muscle forces and the knee's load in a measured walk, and drives a knee with them."""

from pathlib import Path
from typing import Any

from . import walk
from .commands import obey, parser_for


def run(**options: Any) -> None:
    print(walk(**options).summary)
    print(f"Wrote results.csv, results.sto, muscles.sto and report.html in {Path(options['output'])}")


parser = parser_for("jointfmu.gait", __doc__, "a scaled OpenSim model with a hinge knee")
add = parser.add_argument
add("-o", "--output", required=True, metavar="DIR", help="the folder for the results and the report")
add("--side", choices=["right", "left"], help="the leg [default: right]")
add("--joint", metavar="MODEL", help="a built-in knee or a model file [default: whole-knee]")
add("--cut", action="append", metavar="PREFIX", help="cut every ligament whose name starts with PREFIX")
add("--remove", action="append", metavar="BODY[,BODY]", help="take these bodies out of the joint")
add("--scale", type=float, metavar="FACTOR", help="of the joint [default: by the leg's length; 1 for a model file]")
add("--coordinate", metavar="NAME", help="the knee's flexion in the OpenSim model [default: like knee_angle_r]")
add("--start", type=float, metavar="S", help="the first frame's time")
add("--lowpass", type=float, metavar="HZ", help="filters the kinematics; 0 if they are smooth already [default: 6]")
obey(parser, run)
