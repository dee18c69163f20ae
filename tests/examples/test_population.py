"""The Monte Carlo example. Every cluster here is started by the test, on 127.0.0.1."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import numpy as np
import psutil
import pytest
from distributed import Client
from numpy.testing import assert_allclose
from running import JOINTFMU, attempt, command, is_png, read_csv, read_rows, refusal, succeed
from scipy.stats import spearmanr

SCRIPT = "population/population.py"
SAMPLES = int(os.environ.get("JOINTFMU_SAMPLES", "40"))


def wait_for(condition, process, folder):
    deadline = time.monotonic() + 300
    while not condition():
        assert process.poll() is None and time.monotonic() < deadline, (folder / "log.txt").read_text()
        time.sleep(0.05)


def recorded(folder):
    journal = folder / "journal.jsonl"
    return max(0, journal.read_bytes().count(b"\n") - 1) if journal.exists() else 0


@contextmanager
def started(arguments, folder):
    """Logs to a file, since a full pipe would block the process."""
    with (folder / "log.txt").open("a") as log:
        process = subprocess.Popen(arguments, cwd=folder, stdout=log, stderr=log, start_new_session=True)
    try:
        yield process
    finally:
        if process.poll() is None:
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


@pytest.fixture(scope="module")
def options():
    return ["--samples", SAMPLES]


@pytest.fixture(scope="module")
def undisturbed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("two workers")
    assert f"{SAMPLES}/{SAMPLES}" in succeed(SCRIPT, "--samples", SAMPLES, "--workers", 2, "-o", folder).stderr
    return folder


def assert_same_results(folder, other):
    for name in ("samples.csv", "corridors.csv", "sensitivities.csv"):
        assert (folder / name).read_bytes() == (other / name).read_bytes()


def test_every_knee_completes_and_the_spread_is_as_asked(undisturbed):
    rows = read_rows(undisturbed / "samples.csv")
    assert [(row["sample"], row["failure"]) for row in rows] == [(str(index), "") for index in range(SAMPLES)]
    stiffness, strain = (
        np.array([[float(row[name]) for name in row if name.endswith(kind)] for row in rows])
        for kind in (".stiffness", ".reference_strain")
    )
    assert (stiffness / stiffness.mean(axis=0)).std() == pytest.approx(0.3, rel=0.1)
    assert (strain - strain.mean(axis=0)).std() == pytest.approx(0.02, rel=0.1)
    assert is_png(undisturbed / "corridors.png")
    assert is_png(undisturbed / "sensitivities.png")


def test_corridors_and_sensitivities_summarise_the_samples(undisturbed):
    samples, name = read_rows(undisturbed / "samples.csv"), "anterior_at_30 [mm]"
    laxities = [float(sample[name]) for sample in samples]
    corridors = read_csv(undisturbed / "corridors.csv")
    assert all((np.diff(values, prepend=0) > 0).all() for values in corridors.values())
    assert_allclose(corridors["anterior_at_30"], np.percentile(laxities, corridors["percentile"]))
    rows = read_rows(undisturbed / "sensitivities.csv")
    expected = [spearmanr([float(own[row["parameter"]]) for own in samples], laxities).statistic for row in rows]
    assert len(rows) > 20
    assert_allclose([float(row[name]) for row in rows], expected, atol=1e-12)


def test_the_command_finds_the_laxity_that_a_worker_found(undisturbed, tmp_path):
    sample = read_rows(undisturbed / "samples.csv")[-1]
    settings = [f"--set={name}={value}" for name, value in sample.items() if name.startswith("ligament.")]
    given, result = tmp_path / "in.csv", tmp_path / "out.csv"
    rows = ["0,0,50,0", "1,15,50,0", "2,30,50,0", "3,30,50,-134"]
    given.write_text("\n".join(["time,flexion.target [deg],superior.load [N],anterior.load [N]", *rows]))
    subprocess.run([JOINTFMU, "simulate", "knee", *settings, "-i", given, "-o", result], check=True)
    *_, at_rest, loaded = read_csv(result)["anterior.value"]
    assert float(sample["posterior_at_30 [mm]"]) == pytest.approx(at_rest - loaded, abs=1e-3)


def test_killing_a_worker_of_an_existing_scheduler_loses_no_sample(undisturbed, options, tmp_path):
    dask = [sys.executable, "-m", "dask"]
    loopback = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    card = tmp_path / "scheduler.json"
    with started([*dask, "scheduler", *loopback, "--port", "0", "--scheduler-file", card], tmp_path) as scheduler:
        wait_for(lambda: card.exists() and card.read_text().rstrip().endswith("}"), scheduler, tmp_path)
        address = json.loads(card.read_text())["address"]
        assert address.startswith("tcp://127.0.0.1:")
        worker = [*dask, "worker", address, *loopback, "--no-nanny", "--nthreads"]
        with (
            started([*worker, "1"], tmp_path) as doomed,
            started(command(SCRIPT, *options, "--scheduler", address, "-o", tmp_path), tmp_path) as study,
            Client(address) as client,
        ):
            # The first worker has the model and unfinished batches. It is frozen so, until the second has joined.
            wait_for(lambda: recorded(tmp_path) > 0, study, tmp_path)
            doomed.send_signal(signal.SIGSTOP)
            assert any(client.processing().values())
            with started([*worker, "2"], tmp_path):
                client.wait_for_workers(2, timeout=300)
                doomed.kill()
                assert recorded(tmp_path) < SAMPLES
                assert study.wait(timeout=900) == 0, (tmp_path / "log.txt").read_text()
    assert recorded(tmp_path) == SAMPLES
    assert_same_results(tmp_path, undisturbed)


def test_a_killed_study_on_one_local_worker_resumes_to_the_same_results(undisturbed, options, tmp_path):
    arguments = [*options, "--workers", 1, "-o", tmp_path]
    with started(command(SCRIPT, *arguments), tmp_path) as study:
        wait_for(lambda: recorded(tmp_path) > 0, study, tmp_path)
        family = [psutil.Process(study.pid), *psutil.Process(study.pid).children(recursive=True)]
        listening = {own.laddr.ip for member in family for own in member.net_connections() if own.status == "LISTEN"}
    assert listening == {"127.0.0.1"}
    done = recorded(tmp_path)
    assert 0 < done < SAMPLES
    with (tmp_path / "journal.jsonl").open("a") as journal:
        journal.write('{"index": 39, "parame')

    assert f"{done} samples are done already" in succeed(SCRIPT, *arguments).stdout
    assert recorded(tmp_path) == SAMPLES
    assert_same_results(tmp_path, undisturbed)


def test_failed_samples_are_recorded_with_their_cause(options, tmp_path):
    """A reference strain of -1 or less has no meaning, and so wide a spread draws some."""
    attempt(SCRIPT, *options, "--samples", 5, "--strain-spread", 0.5, "--workers", 1, "-o", tmp_path)
    rows = read_rows(tmp_path / "samples.csv")
    assert len(rows) == 5
    assert any("reference_strain" in row["failure"] for row in rows)
    assert all(bool(row["failure"]) != bool(row["varus_at_0 [deg]"]) for row in rows)


def test_a_folder_of_another_study_is_left_alone(undisturbed):
    before = (undisturbed / "journal.jsonl").read_bytes()
    assert "another seed" in refusal(SCRIPT, "--seed", 2, "-o", undisturbed)
    assert (undisturbed / "journal.jsonl").read_bytes() == before
