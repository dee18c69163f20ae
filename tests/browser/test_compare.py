"""Two runs on one page."""

import os
import subprocess

import pytest
from pages import cells, drag, figure, knee_only, label, picture, results


def compare(jointfmu, folder, first, second):
    jointfmu(folder, "compare", first / "report.html", second / "report.html", "--names", "a", "b", "-o", "report.html")
    return folder


def test_two_protocols_share_scales_camera_trial_and_plots(made, laxity, visit, jointfmu, tmp_path):
    runs = [made("protocol knee laxity --angles 60 -o result.csv"), laxity]
    ends = [[float(visit(run).input_value(scale)) for scale in ("#tension", "#pressure")] for run in runs]
    page = visit(compare(jointfmu, tmp_path, *runs))
    assert [float(page.input_value(scale)) for scale in ("#tension", "#pressure")] == list(map(max, *ends))

    page.locator("#trials tr", has_text="anterior-60").last.click()
    assert [row.split()[0] for row in page.locator("tr[aria-current]").all_inner_texts()] == ["anterior-60"] * 2
    shown = cells(figure(page, "Translations"))
    for name, run in zip("ab", runs, strict=True):
        row = next(row for row in results(run) if row["trial"] == "anterior-60")
        assert float(shown[f"anterior · {name}"][0]) == pytest.approx(float(row["anterior.value [mm]"]), abs=0.0051)
    assert "ACL_am (cut in b)" in page.text_content("#parts")

    before = picture(page, run=1)
    drag(page, "joint")
    assert picture(page, run=1) != before
    page.locator("#trials tr", has_text="anterior-90").click()
    assert "no such frame" in label(page, "joint") and "no such frame" not in label(page, "joint", run=1)


@knee_only
def test_two_simulations_meet_at_equal_times_with_overlaid_curves(made, run, visit, jointfmu, tmp_path):
    cut = made("simulate knee --input knee.csv --step 0.05 --cut PCL -o result.csv")
    page = visit(compare(jointfmu, tmp_path, run, cut))
    page.fill("#scrub", "16")
    plot = figure(page, "Contact forces")
    for name, row in [("a", results(run)[8]), ("b", results(cut)[16])]:
        assert float(cells(plot)[f"medial · {name}"][0]) == pytest.approx(
            float(row["contact.medial.force [N]"]), abs=0.051
        )
    solid, dashed = (plot.locator("svg").first.locator("path", has_text=f"medial · {name}").first for name in "ab")
    assert solid.get_attribute("stroke") == dashed.get_attribute("stroke")
    assert dashed.get_attribute("stroke-dasharray") and not solid.get_attribute("stroke-dasharray")


def test_what_is_not_the_report_of_one_run_is_refused(made, jointfmu, tmp_path):
    good = made("inspect sling.toml")
    text, pair = (good / "report.html").read_text(), compare(jointfmu, tmp_path, good, good) / "report.html"
    cases = {
        "is not a report": "<html></html>",
        "another version": text.replace('data-format="', 'data-format="0'),
        "damaged or cut short": text[: text.index('<script class="scene"') + 80],
        "already a comparison": pair.read_text(),
    }
    for cause, page in cases.items():
        (tmp_path / "bad.html").write_text(page)
        command = [os.environ["JOINTFMU"], "compare", good / "report.html", "bad.html", "-o", "both.html"]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode and "bad.html" in done.stderr and cause in done.stderr
        assert not (tmp_path / "both.html").exists()
