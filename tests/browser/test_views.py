"""The 3D views and the keys to a page."""

from itertools import groupby, pairwise

import pytest
from pages import cells, drag, figure, knee_only, label, picture, results, scan, tips

PADDED = "inspect padded.toml --set superior.load=500"


def test_the_axes_are_named_and_the_compass_has_the_bodies_own(joint, run, visit):
    page = visit(run)
    names = {"knee": ["x anterior", "y superior", "z lateral"], "wrist": ["x palmar", "y proximal", "z radial"]}[joint]
    assert page.locator("#axes b").all_inner_texts() == names
    page.get_by_label("Body axes", exact=True).check()
    picture(page)
    page.evaluate(
        "() => { window.texts = []; CanvasRenderingContext2D.prototype.fillText = (...all) => texts.push(all) }"
    )
    page.click("#sides button >> nth=0")
    picture(page)
    texts = page.evaluate("texts")
    height = {text: y for text, _, y in reversed(texts)}
    # A knee stands upright, and a wrist has its fingers up. Both greens point proximally.
    rises = [height[names[1]] < height[names[2]], height["y"] < height["z"]]
    assert rises == [joint == "knee"] * 2


def test_a_bone_keeps_its_colour_and_published_marks_name_their_source(made, laxity, visit):
    page = visit(made("protocol wrist range-of-motion --tension 5"))
    curves = page.eval_on_selector_all(
        "figure > svg > path:has(title)",
        "all => all.map(own => [own.textContent, own.outerHTML.match(/#[0-9a-f]{6}/)?.[0]])",
    )
    for bone in ("scaphoid", "lunate", "triquetrum"):
        colours = [colour for name, colour in curves if name == bone]
        assert len(colours) > 6 and len(set(colours)) == 1
    marked = page.locator("figure", has_text="Open marks").locator("figcaption").all_inner_texts()
    assert len(marked) > 2 and all("et al. 20" in caption for caption in marked)
    assert "Henke et al. 2024" in figure(visit(laxity), "Laxity").locator("figcaption").inner_text()


def test_cut_and_removed_parts_are_marked(made, visit):
    folder = made("protocol padded.toml laxity --angles 30 --cut ACL --remove pad -o result.csv")
    page, changes = visit(folder), "ACL cut, pad removed"
    assert {row["condition"] for row in results(folder)} == {changes}
    for place in ("h1", "#moment", "pre", "figcaption"):
        assert changes in page.locator(place).first.inner_text(), place
    assert "Removed: pad." in page.inner_text("header") and "pad removed" in label(page, "joint")
    assert "ACL_am (cut)" in page.text_content("#parts") and "PCL_al (cut)" not in page.text_content("#parts")
    assert "ACL (cut)" in cells(figure(page, "Ligament forces"))
    assert cells(page.locator(".table", has_text="Bodies").first)["pad"][0] == "removed"


def test_inspect_marks_insertions_and_gives_their_coordinates(made, visit):
    page = visit(made("inspect sling.toml"))
    texts = {text for row in scan(page, "joint", step=2) for _, _, text in row}
    assert "upper 1 on the femur: 0.00, 50.00, 0.00 mm" in texts
    *_, body, x, y, z = cells(page.locator(".table", has_text="Insertions"))["front"]
    assert [body, float(x), float(y), float(z)] == ["tibia", 10, 0, 0]


@knee_only
def test_both_views_are_reset(run, visit):
    page = visit(run)
    for view in ("joint", "contact"):
        first = picture(page, view)
        drag(page, view)
        assert picture(page, view) != first
        page.click(f"#{view} .reset")
        assert picture(page, view) == first


@knee_only
def test_the_pressure_view_faces_the_contact_of_a_flexed_femur(run, visit):
    page, row = visit(run), results(run)[-1]
    page.fill("#scrub", "10")
    page.select_option("#body", "femur")
    facing = tips(page, "contact")
    drag(page, "contact")
    assert facing["medial"] + facing["lateral"] > sum(tips(page, "contact")[name] for name in ("medial", "lateral")) > 0
    peak = max(float(value) for name, value in row.items() if name.endswith("peak_pressure [MPa]"))
    assert float(label(page, "contact").split()[-2]) == pytest.approx(peak, abs=0.011)


@knee_only
def test_hiding_a_bone_hides_its_cartilage(run, visit):
    page = visit(run)
    assert {"femur_bone", "condyles"} <= set(tips(page, "joint"))
    page.click("#parts summary >> nth=0", position={"x": 4, "y": 8})
    page.get_by_label("femur_bone").uncheck()
    names = tips(page, "joint")
    assert "femur_bone" not in names and "condyles" not in names and "medial_plateau" in names


def test_a_body_that_is_only_a_loft_is_drawn(made, visit):
    assert tips(visit(made(PADDED)), "joint")["pad"] > 20


def test_a_meniscus_is_drawn_as_no_bone_and_presses_the_tibias_one_map(made, visit):
    page = visit(made("inspect whole-knee --set superior.load=500"))
    assert any(name.startswith("medial_meniscus") for name in tips(page, "joint"))
    assert "meniscus" not in page.locator("#parts details").first.text_content()
    pressing = {name for names in tips(page, "contact") for name in names.split(" + ")}
    assert {"medial", "medial_meniscus_tibia"} <= pressing and "medial_meniscus_femur" not in pressing


def test_two_contacts_on_one_surface_make_one_summed_map(made, visit):
    page = visit(made(PADDED))
    alone = float(cells(page.locator(".table", has_text="Initial contact loads"))["medial"][-1])
    texts = [text for row in scan(page, "contact", step=2) for _, _, text in row if text.startswith("medial + again")]
    assert max(float(text.split()[-2]) for text in texts) == pytest.approx(2 * alone, rel=0.05)


def test_the_map_has_no_seam_between_contacts(made, visit):
    page = visit(made("inspect knee --set superior.load=2500"))
    page.select_option("#body", "femur")
    joins = gaps = 0
    for row in scan(page, "contact", step=1):
        readings = [text.replace(":", "").split()[:2] if text.endswith("MPa") else [None, 0] for _, _, text in row]
        spans = [(name, [float(own[1]) for own in span]) for name, span in groupby(readings, lambda own: own[0])]
        joins += sum(bool(a and b) and min(before[-1], after[0]) > 1 for (a, before), (b, after) in pairwise(spans))
        for (_, before), (name, between), (_, after) in zip(spans, spans[1:], spans[2:], strict=False):
            gaps += name is None and len(between) < 6 and min(before[-1], after[0]) > 1
    assert joins > 2 and gaps == 0
