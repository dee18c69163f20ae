"""Runs every comparison with measured joints, and writes docs/validation.md and its plots from page.md."""

import argparse
import subprocess
import tempfile
from pathlib import Path
from string import Template

import implant
import laxity
import mri
import wrist
from study import Parts, Study

ROOT = Path(__file__).resolve().parents[2]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the research data")
    parser.add_argument("--target", type=Path, default=ROOT / "target", help="where cargo builds")
    parser.add_argument("--docs", type=Path, default=ROOT / "docs", help="where the page goes")
    given, parts = parser.parse_args(), Parts()
    data, built, images = given.data.resolve(), given.target.resolve() / "debug", given.docs / "images"
    subprocess.run(
        ["cargo", "build", "--locked", "--bins", "--examples", "--target-dir", built.parent], cwd=ROOT, check=True
    )
    images.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([built / "examples/research_knees", data, Path(folder, "knees")], check=True)
        for compare in (laxity.calibrated, laxity.built_in, mri.compare, wrist.compare, implant.compare):
            print(f"{compare.__module__}.{compare.__name__}", flush=True)
            parts |= compare(Study(built / "jointfmu", data, Path(folder), images))
    page = Template(Path(__file__).with_name("page.md").read_text(encoding="utf-8")).substitute(parts)
    (given.docs / "validation.md").write_text(page, encoding="utf-8")


if __name__ == "__main__":
    main()
