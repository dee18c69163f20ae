"""Walks an OpenSim-JAM model through a measured stride, intact and with a ligament cut, with its knee in the loop."""

from typing import Any

from ..commands import obey, parser_for
from . import Layout, walk


def run(**options: Any) -> None:
    names = {key: tuple(options.pop(key).split(",")) for key in ("bodies", "coordinates") if key in options}
    for result in walk(layout=Layout(**names), **options).values():
        print(result.summary)
    print(f"Wrote tables, plots and reports in {options['output']}")


parser = parser_for("jointfmu.gait.closed_loop", __doc__, "an OpenSim-JAM model, with its meshes in Geometry/")
add = parser.add_argument
add("--muscle-forces", required=True, metavar="FILE", help="newtons for each muscle; its rows are the frames")
add("--compare", metavar="FILE", help="coordinates to compare the result with")
add("--joint", metavar="MODEL", help="this model file, in place of a fresh import")
add("--cut", metavar="PREFIX", help="what the second stride lacks [default: ACL]")
add("--bodies", metavar="FEMUR,TIBIA,PATELLA", help="their names, if not those of Lenhart's model")
add("--coordinates", metavar="A,B,...", help="the same for the tibia's six coordinates and the patella's six")
add("-o", "--output", default="walk", metavar="DIR", help="[default: walk]")
obey(parser, run)
