"""Finds the research data: in JOINTFMU_DATA, or else in ../shared/data, either from the checkout's root.

data.rs does the same for Rust. As a script, this prints the folder.
"""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def data(name=""):
    """The full path of a file of the research data. It must exist."""
    path = ROOT / (os.environ.get("JOINTFMU_DATA") or "../shared/data") / name
    assert path.exists(), f"{path} is missing; set JOINTFMU_DATA to the data folder"
    return path.resolve()


if __name__ == "__main__":
    print(data())
