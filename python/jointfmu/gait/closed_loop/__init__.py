"""An OpenSim-JAM model's stride, with its knee in a closed loop with OpenSim's inverse dynamics."""

from .layout import Layout
from .stride import walk

__all__ = ["Layout", "walk"]
