"""The numbers that a page gives, against the result table of the same run."""

import re

import pytest
from pages import cells, figure, knee_only, picture, point_at, results, scan, settle


def number(text):
    return float(text.split()[0].rstrip(";"))


@knee_only
def test_a_plot_reads_out_the_frame_or_the_pointer_and_states_its_peaks(run, visit):
    page, rows = visit(run), results(run)
    plot, forces = figure(page, "Contact forces"), [float(row["contact.medial.force [N]"]) for row in rows]
    page.fill("#scrub", "3")
    now, least, greatest = cells(plot)["medial"]
    assert [number(now), number(least), number(greatest)] == pytest.approx(
        [forces[3], min(forces), max(forces)], abs=0.051
    )
    assert greatest.endswith(f"at {forces.index(max(forces)) / 10:.2f} s")
    point_at(page, plot.locator("svg").first, 0.98)
    assert cells(plot)["Force [N]"][0] == "At 1 s"
    assert number(cells(plot)["medial"][0]) == pytest.approx(forces[-1], abs=0.051)
    page.mouse.move(0, 0)
    assert cells(plot)["medial"][0] == now


def test_every_plot_of_a_protocol_reads_out(laxity, visit):
    page = visit(laxity)
    assert page.locator("figure").count() >= 8
    for plot in page.locator("figure").all():
        point_at(page, plot.locator("svg").first, 0.55, 0.4)
        heading, first, *_ = cells(plot).values()
        assert heading[0] != "At the cursor" and all(re.match(r"-?\d", cell) for cell in first), heading


def test_the_trials_stand_in_a_table_with_their_changes_from_neutral(laxity, visit):
    table = cells(visit(laxity).locator("#trials"))
    headings, rows = table.pop("trial"), {row["trial"]: row for row in results(laxity)}
    assert list(table) == list(rows)
    for name, shown in table.items():
        neutral = rows["neutral-" + name.rsplit("-")[-1]]
        for coordinate, unit in [("anterior", "mm"), ("varus", "deg"), ("internal_rotation", "deg")]:
            value, rest = (float(row[f"{coordinate}.value [{unit}]"]) for row in (rows[name], neutral))
            at = headings.index(f"{coordinate} [{unit}]")
            assert [float(shown[at]), float(shown[at + 1])] == pytest.approx([value, value - rest], abs=0.0051)


def test_a_click_on_a_row_or_a_bar_shows_that_trial_even_during_play(laxity, visit):
    page = visit(laxity)
    first = picture(page)
    page.click("#play")
    page.locator("#trials tr", has_text="anterior-60").click()
    assert page.inner_text("#play") == "Play" and picture(page) != first
    assert page.inner_text("#moment").endswith("anterior-60")
    assert page.inner_text("tr[aria-current]").startswith("anterior-60")

    page.fill("#scrub", "0")
    page.click("#play")
    shown = set()
    for _ in range(2):
        point_at(page, figure(page, "Laxity: anterior").locator("svg").first, 0.76, 0.8)
        page.mouse.down()
        page.mouse.up()
        shown.add(page.inner_text("#moment").split()[-1])
    assert shown == {"anterior-90", "posterior-90"} and page.inner_text("#play") == "Play"


def test_a_page_says_which_rows_are_not_frames(made, visit):
    long = made("simulate sling.toml --input ramp.csv --step 0.00008")
    header = visit(long).inner_text("header")
    assert "has 6251 of the result's 12501 rows" in header and "shows 2001 of the 6251 rows" in header


@knee_only
def test_a_resting_pointer_reads_the_frame_that_is_shown_and_no_hidden_part(run, visit):
    page, rows = visit(run), results(run)

    def places(frame):
        page.fill("#scrub", frame)
        return {(x, y) for row in scan(page, "joint", step=2) for x, y, text in row if text.startswith("sMCL_a:")}

    both = sorted(places("10") & places("0"))
    page.mouse.move(*both[len(both) // 2])
    for key, row in [("Home", rows[0]), ("End", rows[-1])]:
        page.press("#scrub", key)
        settle(page)
        assert page.inner_text("#tip") == f"sMCL_a: {float(row['ligament.sMCL_a.force [N]']):.1f} N"
    page.get_by_label("Ligaments", exact=True).press("Space")
    settle(page)
    assert "sMCL" not in page.text_content("#tip")
