"""Reports in headless Chromium. CHROMIUM names the browser if it is not `chromium` on the PATH."""

import os
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest
from conftest import INPUTS
from playwright.sync_api import sync_playwright

MARKUP = "</script><script>window.ran = 1</script><img src=x onerror='window.ran = 1'> @@title@@"
SLING = Path(__file__).parent.parent / "simulate/sling.toml"

# What does not depend on the joint is tried on one.
knee_only = pytest.mark.parametrize("run", ["knee"], indirect=True)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        path = os.environ.get("CHROMIUM") or shutil.which("chromium")
        yield playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])


@pytest.fixture
def visit(browser):
    """Opens a report. The test fails on any console message, script error or request but that for the file."""
    page = browser.new_page(viewport={"width": 960, "height": 640})
    page.set_default_timeout(120_000)
    faults, files = [], []
    page.on("console", lambda message: faults.append(message.text))
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("request", lambda request: request.url in files or faults.append(request.url))

    def open_report(path):
        files.append(path.as_uri())
        page.goto(files[-1])
        picture(page)
        return page

    yield open_report
    page.close()
    assert not faults


def picture(page, view="joint"):
    page.wait_for_selector(f"#{view} canvas[aria-busy=false]")
    return page.locator(f"#{view} canvas").evaluate("canvas => canvas.toDataURL()")


def point_at(page, view, across=0.5, down=0.5):
    box = page.locator(f"#{view} canvas").bounding_box()
    page.mouse.move(box["x"] + across * box["width"], box["y"] + down * box["height"])


def test_scrubbing_changes_the_pictures_and_moves_the_cursors(run, visit):
    page = visit(run / "report.html")

    def seen():
        return picture(page), picture(page, "contact"), page.locator(".cursor").first.get_attribute("transform")

    first = seen()
    page.fill("#scrub", "10")
    assert all(now != before for now, before in zip(seen(), first, strict=True))
    assert "1 s" in page.inner_text("#moment")
    page.screenshot(path=run / "report.png")
    page.fill("#scrub", "0")
    assert seen() == first


@knee_only
def test_the_view_turns_zooms_hides_and_plays(run, visit):
    page = visit(run / "report.html")
    pictures = [picture(page)]
    point_at(page, "joint", 0.02)
    page.mouse.down()
    point_at(page, "joint", 0.1)
    page.mouse.up()
    pictures.append(picture(page))
    page.mouse.wheel(0, 100)
    page.wait_for_function("old => document.querySelector('canvas').toDataURL() !== old", arg=pictures[-1])
    pictures.append(picture(page))
    page.select_option("#still", label="femur")
    pictures.append(picture(page))
    for kind in ("Bones", "Ligaments", "Body axes"):
        page.get_by_label(kind, exact=True).click()
        pictures.append(picture(page))
    assert len(set(pictures)) == len(pictures)
    page.click("#play")
    page.wait_for_function("() => document.querySelector('#scrub').value > 0")


@knee_only
def test_pointing_names_a_part_and_reads_its_pressure(run, visit):
    page = visit(run / "report.html")
    names = page.locator("#parts details > label").all_text_contents()
    point_at(page, "joint")
    assert page.inner_text("#tip").split(":")[0] in names
    page.get_by_label("Bones", exact=True).click()
    picture(page, "contact")
    for across in range(20, 80, 3):
        for down in (0.4, 0.5, 0.6):
            point_at(page, "contact", across / 100, down)
            if page.text_content("#tip").endswith("MPa"):
                return
    pytest.fail("no pressure was found under the pointer")


@knee_only
def test_a_plot_is_saved_as_svg_and_a_view_as_png(run, visit):
    page = visit(run / "report.html")
    with page.expect_download() as saved:
        page.locator("figure", has_text="Ligament forces").get_by_text("Save SVG").click()
    svg = ElementTree.parse(saved.value.path()).getroot()
    assert svg.tag == "{http://www.w3.org/2000/svg}svg" and "Tension [N]" in "".join(svg.itertext())
    with page.expect_download() as saved:
        page.click("#joint .save")
    assert saved.value.path().read_bytes().startswith(b"\x89PNG")


def test_a_thousand_steps_take_under_ten_megabytes(run, visit, jointfmu, tmp_path):
    (tmp_path / "input.csv").write_text(INPUTS[run.name])
    jointfmu(tmp_path, "simulate", run.name, "--input", "input.csv", "--step", "0.001", "--report", "long.html")
    assert (tmp_path / "long.html").stat().st_size < 10e6
    assert visit(tmp_path / "long.html").get_attribute("#scrub", "max") == "1000"


def test_markup_in_a_name_stays_text(visit, jointfmu, tmp_path):
    (tmp_path / "model.toml").write_text(f'description = "{MARKUP}"\n{SLING.read_text()}')
    (tmp_path / "<script>.csv").write_text(f"trial,flexion.target\n{MARKUP},0\n")
    jointfmu(tmp_path, "simulate", "model.toml", "--input", "<script>.csv", "--report", "report.html")
    page = visit(tmp_path / "report.html")
    assert MARKUP in page.inner_text("header") and MARKUP in page.text_content("#moment")
    assert "<script>.csv" in page.inner_text("footer")
    assert page.evaluate("window.ran") is None and page.locator("img").count() == 0


def test_a_protocol_has_its_figures_with_the_published_values(visit, jointfmu, tmp_path):
    jointfmu(tmp_path, "protocol", "knee", "laxity", "--report", "report.html")
    page = visit(tmp_path / "report.html")
    assert "Henke" in page.locator("figure", has_text="Laxity").first.text_content()
    assert page.inner_text("pre").count("\n") > 2, "the summary keeps its lines"
    first = picture(page)
    page.fill("#scrub", page.get_attribute("#scrub", "max"))
    assert picture(page) != first


def test_a_calibration_sets_fitted_against_measured(visit, jointfmu, tmp_path):
    data = "anterior.load [N],anterior.value [mm]\n-50,-0.3\n50,0.3\n100,0.6\n"
    (tmp_path / "data.csv").write_text(data)
    jointfmu(tmp_path, "calibrate", SLING, "--data", "data.csv", "-o", "fit", "--report", "report.html")
    figure = visit(tmp_path / "report.html").locator("figure").first.text_content()
    assert "measured" in figure and "fitted" in figure
