"""The browsers, and the runs that the tests of pages and of VTK series share.

CHROMIUM and FIREFOX name the browsers if they are not `chromium` and `firefox-esr` on the PATH.
"""

import functools
import os
import shutil
import subprocess

import pytest
from pages import INPUTS, KNEE, PAD, SLING, settle
from playwright.sync_api import sync_playwright


@pytest.fixture(scope="session")
def jointfmu():
    def run(folder, *arguments):
        subprocess.run([os.environ["JOINTFMU"], *arguments], cwd=folder, check=True, stdout=subprocess.DEVNULL)

    return run


@pytest.fixture(scope="session")
def made(tmp_path_factory, jointfmu):
    """Runs a command once, in a folder that has the inputs and the models. Returns the folder."""

    @functools.cache
    def make(command):
        folder = tmp_path_factory.mktemp("run")
        for joint, table in INPUTS.items():
            (folder / f"{joint}.csv").write_text(table)
        (folder / "padded.toml").write_text(KNEE.read_text() + PAD)
        (folder / "ramp.csv").write_text("time,anterior.load\n0,0\n1,100\n")
        shutil.copy(SLING, folder)
        jointfmu(folder, *command.split(), "--report", "report.html")
        return folder

    return make


@pytest.fixture(params=INPUTS)
def joint(request):
    return request.param


@pytest.fixture
def run(joint, made):
    """A folder with result.csv, report.html and vtk/ of ten steps."""
    return made(f"simulate {joint} --input {joint}.csv --step 0.1 -o result.csv --vtk vtk")


@pytest.fixture(scope="session")
def laxity(made):
    return made("protocol knee laxity --cut ACL -o result.csv")


@pytest.fixture(scope="session")
def downloads(tmp_path_factory):
    return tmp_path_factory.mktemp("downloads")


@pytest.fixture(scope="session", params=["chromium", "firefox"])
def browser(request, downloads):
    with sync_playwright() as playwright:
        if request.param == "chromium":
            path = os.environ.get("CHROMIUM") or shutil.which("chromium")
            browser = playwright.chromium.launch(executable_path=path, args=["--disable-gpu"], downloads_path=downloads)
        else:
            path = os.environ.get("FIREFOX") or shutil.which("firefox-esr")
            browser = playwright.firefox.launch(executable_path=path, channel="moz-firefox", downloads_path=downloads)
        yield browser.new_context()
        browser.close()


@pytest.fixture
def visit(browser):
    """Opens a report. The test fails on any console message, script error or request but that for the file."""
    page = browser.new_page()
    page.set_default_timeout(120_000)
    faults, files = [], []
    page.on("console", lambda message: faults.append(message.text))
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("request", lambda request: request.url in files or faults.append(request.url))

    def open_report(path, width=960):
        files.append((path / "report.html" if path.is_dir() else path).as_uri())
        page.set_viewport_size({"width": width, "height": 700})
        page.goto(files[-1])
        settle(page)
        return page

    yield open_report
    page.close()
    assert not faults
