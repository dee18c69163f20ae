"""What every report does: it plays, turns, saves, stays small and keeps text as text."""

from contextlib import suppress
from xml.etree import ElementTree

import pytest
from pages import SLING, drag, figure, knee_only, picture, point_at

MARKUP = "</script><script>window.ran = 1</script><img src=x onerror='window.ran = 1'> @@title@@"


def test_scrubbing_changes_the_pictures_and_moves_the_cursors(run, visit):
    page = visit(run)

    def seen():
        return picture(page), picture(page, "contact"), page.locator(".cursor").first.get_attribute("d")

    first = seen()
    page.fill("#scrub", "10")
    assert all(now != before for now, before in zip(seen(), first, strict=True))
    assert "1 s" in page.inner_text("#moment")
    page.fill("#scrub", "0")
    assert seen() == first


@knee_only
def test_the_view_turns_zooms_hides_and_plays(run, visit):
    page = visit(run)
    pictures = [picture(page)]
    drag(page, "joint")
    pictures.append(picture(page))
    old = page.evaluate_handle("[document.querySelector('canvas').toDataURL()]")
    point_at(page, "joint", 0.02)
    page.mouse.wheel(0, 100)
    page.wait_for_function("([old]) => document.querySelector('canvas').toDataURL() !== old", arg=old)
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
def test_a_plot_is_saved_as_svg_and_a_view_as_png(run, visit, downloads):
    page = visit(run)

    def save(button, ending):
        # Playwright does not report Firefox's downloads, so the folder is watched.
        before = set(downloads.iterdir())
        button.click()
        for _ in range(600):
            page.wait_for_timeout(200)
            with suppress(FileNotFoundError):
                for content in (path.read_bytes() for path in set(downloads.iterdir()) - before):
                    if ending in content[-12:]:
                        return content
        pytest.fail("nothing was saved")

    svg = ElementTree.fromstring(save(figure(page, "Ligament forces").get_by_text("Save SVG"), b"</svg>"))
    assert svg.tag == "{http://www.w3.org/2000/svg}svg" and "Tension [N]" in "".join(svg.itertext())
    legend = next(text for text in svg.findall(".//{*}text") if text.text == "ACL")
    assert float(legend.get("y")) < float(svg.get("height"))
    assert save(page.locator("#joint .save"), b"IEND").startswith(b"\x89PNG")


def test_a_thousand_steps_take_under_ten_megabytes(joint, made, visit):
    long = made(f"simulate {joint} --input {joint}.csv --step 0.001")
    assert (long / "report.html").stat().st_size < 10e6
    assert visit(long).get_attribute("#scrub", "max") == "1000"


def test_markup_in_a_name_stays_text(visit, jointfmu, tmp_path):
    (tmp_path / "model.toml").write_text(f'description = "{MARKUP}"\n{SLING.read_text()}')
    (tmp_path / "<script>.csv").write_text(f"trial,flexion.target\n{MARKUP},0\n")
    jointfmu(tmp_path, "simulate", "model.toml", "--input", "<script>.csv", "--report", "report.html")
    jointfmu(tmp_path, "compare", "report.html", "report.html", "--names", MARKUP, "other", "-o", "both.html")
    for name in ("report.html", "both.html"):
        page = visit(tmp_path / name)
        assert MARKUP in page.inner_text("header") and MARKUP in page.text_content("#moment")
        assert "<script>.csv" in page.inner_text("body")
        assert page.evaluate("window.ran") is None and page.locator("img").count() == 0


def test_a_calibration_sets_fitted_against_measured(visit, jointfmu, tmp_path):
    data = "anterior.load [N],anterior.value [mm]\n-50,-0.3\n50,0.3\n100,0.6\n"
    (tmp_path / "data.csv").write_text(data)
    jointfmu(tmp_path, "calibrate", SLING, "--data", "data.csv", "-o", "fit", "--report", "report.html")
    text = visit(tmp_path).locator("figure").first.text_content()
    assert "measured" in text and "fitted" in text


def test_at_400_px_names_are_whole_columns_line_up_and_the_slider_is_by_the_joint(laxity, visit):
    page = visit(laxity, width=400)
    page.locator("#trials tr", has_text="internal-90").click()
    assert page.inner_text("#moment").endswith("ACL cut, internal-90")
    assert page.locator("#moment").evaluate("own => own.scrollWidth <= own.clientWidth")
    assert page.evaluate("document.documentElement.scrollWidth") <= 400

    summary = page.locator("pre").first
    lines = summary.evaluate(
        "own => { const all = new Range(); all.selectNodeContents(own); "
        "return new Set([...all.getClientRects()].map(box => box.top)).size }"
    )
    assert lines == len(summary.text_content().splitlines()) > 2

    point_at(page, "joint")
    slider, joint = (page.locator(part).bounding_box() for part in ("#scrub", "#joint canvas"))
    assert 0 <= slider["y"] < joint["y"] and joint["y"] + joint["height"] <= 700
