"""What the tests give to jointfmu, and how they read and handle a page."""

import csv
import json
from collections import Counter
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
KNEE = ROOT / "models/knee.toml"
SLING = ROOT / "tests/simulate/sling.toml"
INPUTS = {
    "knee": "time,flexion.target [deg],superior.load [N]\n0,0,500\n1,90,500\n",
    "wrist": (
        "time,flexion.target [deg],ulnar_deviation.target [deg],tendon.FCR.force [N],tendon.ECU.force [N]\n"
        "0,0,0,20,20\n1,30,0,20,20\n"
    ),
}
# A body that is only a loft, in front of the knee; and a second contact on the medial plateau.
PAD = """
[body.pad]
fused_to = "tibia"

[surface.pad]
body = "pad"
thickness = 1.0
loft = [[[50, -30, -15], [50, -10, -15]], [[55, -30, 0], [55, -10, 0]], [[50, -30, 15], [50, -10, 15]]]

[contact.again]
surfaces = ["condyles", "medial_plateau"]
modulus = 5.0
poisson = 0.45
"""

# What does not depend on the joint is tried on one.
knee_only = pytest.mark.parametrize("joint", ["knee"])

SCAN = """(canvas, step) => {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const rows = [];
  for (let clientY = Math.ceil(top); clientY < top + height; clientY += 5) {
    rows.push([]);
    for (let clientX = Math.ceil(left); clientX < left + width; clientX += step) {
      canvas.dispatchEvent(new PointerEvent("pointermove", { clientX, clientY }));
      rows.at(-1).push([clientX, clientY, document.querySelector("#tip").textContent]);
    }
  }
  canvas.dispatchEvent(new PointerEvent("pointerleave"));
  return JSON.stringify(rows);
}"""


def settle(page):
    """Waits until every view is finely drawn."""
    page.wait_for_function("() => document.querySelector('canvas') && !document.querySelector('[aria-busy=true]')")


def picture(page, view="joint", run=0):
    settle(page)
    return hash(page.locator(f"#{view} canvas").nth(run).evaluate("canvas => canvas.toDataURL()"))


def point_at(page, target, across=0.5, down=0.5):
    """Moves the mouse onto a view, or onto any locator."""
    target = page.locator(f"#{target} canvas").first if isinstance(target, str) else target
    target.evaluate("own => own.scrollIntoView({ block: 'center' })")
    box = target.bounding_box()
    page.mouse.move(round(box["x"] + across * box["width"]), round(box["y"] + down * box["height"]))


def drag(page, view):
    point_at(page, view, 0.1)
    page.mouse.down()
    point_at(page, view, 0.3)
    page.mouse.up()
    page.mouse.move(0, 0)


def scan(page, view, step=5, run=0):
    """Rows of places on a view, each as x, y and what the tooltip says there."""
    settle(page)
    return json.loads(page.locator(f"#{view} canvas").nth(run).evaluate(SCAN, step))


def tips(page, view, run=0):
    """How often each name comes up on a view."""
    return Counter(text.split(":")[0] for row in scan(page, view, run=run) for _, _, text in row if text)


def label(page, view, run=0):
    settle(page)
    return page.locator(f"#{view} canvas").nth(run).get_attribute("aria-label")


def figure(page, title):
    return page.locator("figure").filter(has=page.locator(f'svg[aria-label^="{title}"]')).first


def cells(table):
    """A table's rows by their first cell, the headings' too."""
    rows = table.evaluate("own => [...own.querySelectorAll('tr')].map(row => [...row.cells].map(at => at.textContent))")
    return {row[0]: row[1:] for row in rows}


def results(folder):
    with (folder / "result.csv").open(encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))
