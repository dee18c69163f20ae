"""Saves docs/images/knee.png and wrist.png from the views of two reports.

Run it with the tools of run.sh and Pillow: JOINTFMU=target/release/jointfmu python tests/browser/pictures.py
"""

import io
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

IMAGES = Path(__file__).resolve().parents[2] / "docs/images"
TENDONS = ("ECRB", "ECRL", "ECU", "FCR", "FCU")
SETTINGS = {
    "knee": ["flexion.target=45deg", "tibia.load.fy=700", "tendon.quadriceps.force=300"],
    "wrist": ["flexion.prescribed=true", "flexion.target=15deg", *(f"tendon.{name}.force=20" for name in TENDONS)],
}
COLOURS = 256


def views(page, report):
    """The joint and the pressure view, side by side."""
    page.goto(report.as_uri())
    for kind in ("Body axes", "Insertions"):
        page.get_by_label(kind, exact=True).uncheck()
    parts = []
    for view in ("joint", "contact"):
        canvas = page.wait_for_selector(f"#{view} canvas[aria-busy=false]")
        parts.append(Image.open(io.BytesIO(canvas.screenshot())))
    picture = Image.new("RGB", (sum(part.width for part in parts), parts[0].height), "white")
    picture.paste(parts[0])
    picture.paste(parts[1], (parts[0].width, 0))
    return picture


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=os.environ.get("CHROMIUM") or shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1200, "height": 860})
        for joint, settings in SETTINGS.items():
            report = Path(folder) / f"{joint}.html"
            command = [os.environ["JOINTFMU"], "inspect", {"knee": "whole-knee"}.get(joint, joint), "--report", report]
            subprocess.run(command + [f"--set={setting}" for setting in settings], check=True, capture_output=True)
            picture = views(page, report).quantize(COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=4)
            picture.save(IMAGES / f"{joint}.png", optimize=True)


if __name__ == "__main__":
    main()
