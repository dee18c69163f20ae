"""The wear map of a page and of a VTK series, against the result table of the same run."""

import re

import pytest
from pages import label, results
from test_vtk import series, values

SIDES = ("medial", "lateral")


def test_the_page_shows_the_deepest_wear(made, visit):
    run = made("protocol replaced-knee wear --components-alone --cycles 1e5 --stages 1 -o result.csv")
    page = visit(run)
    page.select_option("#quantity", "wear")
    deepest = max(float(results(run)[-1][f"contact.{side}.wear_depth [mm]"]) for side in SIDES)
    assert float(re.search(r"Peak (\S+) µm", label(page, "contact"))[1]) == pytest.approx(1e3 * deepest, rel=0.01)


def test_the_wear_map_integrates_to_the_worn_volume(made):
    run = made("simulate replaced-knee --input knee.csv --step 0.1 -o result.csv --vtk vtk")
    for row, data in series(run, "contacts"):
        volume = sum(row[f"contact.{side}.wear_volume [mm3]"] for side in SIDES)
        assert 1e9 * (values(data, "wear") @ values(data, "area")) == pytest.approx(volume, rel=1e-4, abs=0)
    assert volume > 0
