"""The GIL, Ctrl-C, progress, types and the notebook."""

import os
import shutil
import signal
import subprocess
import sys
import threading

import nbclient
import nbformat
import numpy as np
import pytest
from support import ROOT, run, succeed

import jointfmu

# Each would take many minutes, and shows its bar once it is at work.
ENDLESS = {
    "Simulating": "wrist.simulate({'time': [0, 4e4], 'tendon.FCR.force': [0, 9]}, step=0.1, outputs=[], progress=True)",
    "Sweeping": "wrist.sweep({'tendon.FCR.force': [5] * 10**6}, outputs=[], progress=True)",
    "Working": "wrist.protocol('dart-throw', tension=[1] * 2000, output='table.csv', progress=True)",
}
SCRIPT = """
import threading, jointfmu
wrist = jointfmu.load('wrist')
try:
    {call}
except KeyboardInterrupt:
    for thread in threading.enumerate():
        if type(thread) is threading.Thread:
            thread.join()
    print('stopped', wrist.instantiate().time)
"""


@pytest.mark.parametrize(("bar", "call"), ENDLESS.items())
def test_long_work_shows_progress_and_ends_at_ctrl_c(bar, call, tmp_path):
    script = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)" + SCRIPT.format(call=call)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "cwd": tmp_path}
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as process:
        watchdog = threading.Timer(120, process.kill)
        watchdog.start()
        try:
            shown = b""
            while shown.count(bar.encode()) < 12:
                shown += (more := process.stderr.read1())
                assert more, shown
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=60)[0] == b"stopped 0.0\n"
        finally:
            watchdog.cancel()
            process.kill()
    assert os.listdir(tmp_path) == []


def test_a_program_that_only_imports_a_kernel_shows_no_bar():
    script = "import ipykernel; from jointfmu._waiting import bar; print(bar('Working', 1, None).disable)"
    assert run(sys.executable, "-c", script).stdout == "True\n"


def test_the_command_ends_at_ctrl_c(tmp_path):
    def heed_signals():
        """The command handles none if its caller ignores one, as `nohup` does."""
        for own in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            signal.signal(own, signal.SIG_DFL)

    os.mkfifo(tmp_path / "in.csv")
    words = [sys.executable, "-m", "jointfmu", "simulate", "knee", "-i", tmp_path / "in.csv"]
    process = subprocess.Popen(words, preexec_fn=heed_signals)
    # This opens once the command is waiting for its table.
    with process, open(tmp_path / "in.csv", "w"):
        process.send_signal(signal.SIGINT)
        assert process.wait(timeout=60) == 130


@pytest.mark.parametrize("work", ["step", "simulate"])
def test_python_runs_while_a_joint_is_solved(whole, work):
    """Threads are switched so seldom that only a released GIL lets the other one in."""
    joint, begun, seen = whole.instantiate(), threading.Event(), []
    joint["flexion.target"] = 1.5
    solve = {
        "step": lambda: joint._simulation.step(1.0),
        "simulate": lambda: joint._simulation.steps([], np.ones(1).tobytes(), []),
    }[work]
    watcher = threading.Thread(target=lambda: begun.wait() and seen.append(True))
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        watcher.start()
        begun.set()
        saved = joint.save()
        for _ in range(100):
            if not seen:
                joint.restore(saved)
                solve()
        assert seen
    finally:
        sys.setswitchinterval(interval)


def test_the_stubs_match_the_extension_and_catch_a_users_slip(tmp_path):
    (tmp_path / "mypy.ini").write_text("[mypy]\n[mypy-pandas.*,numpy.*,tqdm.*]\nfollow_imports = skip\n")
    (tmp_path / "study.py").write_text("import jointfmu\njointfmu.load('knee').instantiate().step('long')\n")
    succeed("mypy.stubtest", "jointfmu._native", "--mypy-config-file=mypy.ini", cwd=tmp_path)
    found = subprocess.run([sys.executable, "-m", "mypy", "study.py"], cwd=tmp_path, capture_output=True, text=True)
    assert 'study.py:2: error: Argument 1 to "step"' in found.stdout and "Found 1 error" in found.stdout
    assert all(getattr(jointfmu, name) for name in jointfmu.__all__)


def test_the_notebook_runs_and_finds_that_the_acl_rules_the_drawer(tmp_path):
    notebook = nbformat.read(shutil.copy(ROOT / "examples/sensitivity.ipynb", tmp_path), as_version=4)
    watched = "from jointfmu._waiting import bar\nwith bar('Working', 1, None) as shown: assert not shown.disable"
    notebook.cells.append(nbformat.v4.new_code_cell(watched))
    notebook.cells.append(nbformat.v4.new_code_cell("print(indices['ST'].idxmax())"))
    nbclient.NotebookClient(notebook, timeout=900, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert [output for output in outputs if "Warning" in output.get("text", "")] == []
    assert any("<iframe" in output.get("data", {}).get("text/html", "") for output in outputs)
    assert sum("image/png" in output.get("data", {}) for output in outputs) == 2
    assert outputs[-1].text.startswith("ligament.ACL")


def test_the_manuals_example_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    found = {}
    exec((ROOT / "docs/python.md").read_text().split("```python")[1].split("```")[0], found)
    assert (found["cases"]["status"] == "ok").all() and found["pressures"].max() > 1e5
    assert (tmp_path / "knee.fmu").exists()


def test_the_extension_reuses_all_that_the_tests_compiled():
    """One feature more on a shared dependency would have the whole library compiled a second time."""

    def crates(package):
        tree = run("cargo", "tree", "--locked", "--prefix=none", "--format={p} {f}", "-p", package, cwd=ROOT).stdout
        return {line.removesuffix(" (*)") for line in tree.splitlines()}

    further = {line.split()[0] for line in crates("jointfmu-python") - crates("jointfmu")}
    assert {name for name in further if not name.startswith("pyo3")} == {"jointfmu-python", "target-lexicon"}
