#!/usr/bin/env python3
"""Writes the licences of the crates in an FMU's runtime again, after one has come or gone."""

import json
import subprocess
import sys
import textwrap
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
RUNTIME = ["--locked", "--no-default-features"]
# Where a crate offers a choice, the first of these that it has is carried.
FILES = ["LICENSE-MIT*", "LICENSE", "LICENSE.*"]


def cargo(*arguments: str) -> str:
    return subprocess.run(["cargo", *arguments], cwd=ROOT, stdout=subprocess.PIPE, text=True, check=True).stdout


def linked() -> list[dict[str, Any]]:
    """The runtime's crates on every platform. Macros and build scripts leave no code of their own in it."""
    tree = cargo("tree", *RUNTIME, "--target=all", "--edges=normal,no-proc-macro", "--prefix=none")
    wanted = {tuple(line.split()[:2]) for line in tree.splitlines()[1:]}
    packages = json.loads(cargo("metadata", *RUNTIME, "--format-version=1"))["packages"]
    return [package for package in packages if (package["name"], "v" + package["version"]) in wanted]


def licence(crate: dict[str, Any], crates: list[dict[str, Any]]) -> str:
    """A crate's licence file, or else that of another crate from its repository."""
    kin = [other for other in crates if crate["repository"] and other["repository"] == crate["repository"]]
    for folder in (Path(each["manifest_path"]).parent for each in [crate, *kin]):
        for pattern in FILES:
            for file in sorted(folder.glob(pattern)):
                return file.read_text(encoding="utf-8").strip("\n")
    sys.exit(f"error: {crate['name']} has no licence file")


def listing() -> str:
    crates = linked()
    users: dict[str, list[str]] = {}
    for crate in crates:
        users.setdefault(licence(crate, crates), []).append(crate["name"])
    lines = ["The Rust crates in the runtime, each above its licence."]
    for text, names in users.items():
        lines += ["", "=" * 80, textwrap.fill(", ".join(names), 80, break_on_hyphens=False), "=" * 80, "", text]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    (ROOT / "fmu-template/licenses/crates.txt").write_text(listing(), encoding="utf-8")
