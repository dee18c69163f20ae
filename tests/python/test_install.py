"""The ways to install, each in a clean environment outside the checkout. run.sh has tried `pip install .` already."""

import fcntl
import os
import shutil
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest
from support import ROOT, run, succeed

TARGET = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")).resolve()
USE = "import jointfmu; print(jointfmu.load('knee').sweep({'anterior.load': [100]})['status'][0], jointfmu.__file__)"


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clean")
    run(sys.executable, "-m", "venv", "--without-pip", folder)
    return folder


def install(clean, *arguments, **options):
    pip = ["pip", "--python", clean / "bin/python"]
    succeed(*pip, "uninstall", "--yes", "jointfmu", cwd=clean)
    succeed(*pip, "install", "--no-compile", *arguments, cwd=clean, **options)


def assert_works_with_no_other_program(clean):
    bare = {"cwd": clean, "env": {"PATH": str(clean / "bin")}}
    assert run("python", "-c", USE, **bare).stdout.startswith(f"ok {clean}")
    run("jointfmu", "export", "knee", **bare)
    assert "solver.residual" in run("jointfmu", "simulate", "knee.fmu", "--stop=0", **bare).stdout


def test_the_wheel_is_abi3_needs_no_rust_and_brings_the_command(clean, tmp_path):
    succeed("maturin", "build", "--profile=dev", "--compatibility=linux", "--out", tmp_path, cwd=ROOT)
    (wheel,) = tmp_path.glob("jointfmu-*-cp310-abi3-*.whl")
    assert {"jointfmu/py.typed", "jointfmu/_native.pyi"} <= set(zipfile.ZipFile(wheel).namelist())
    install(clean, wheel, env=os.environ | {"PATH": str(clean / "bin")})
    assert_works_with_no_other_program(clean)


@pytest.mark.long
def test_the_source_distribution_installs_by_a_git_url(clean, tmp_path):
    """One build tries both ways. It reuses a copy of the dependencies, and leaves this package unoptimised."""
    succeed("maturin", "sdist", "--out", tmp_path, cwd=ROOT)
    with tarfile.open(next(tmp_path.glob("jointfmu-*.tar.gz"))) as archive:
        archive.extractall(tmp_path / "source", filter="data")
    (source,) = (tmp_path / "source").iterdir()
    assert (source / "Cargo.lock").read_bytes() == (ROOT / "Cargo.lock").read_bytes(), "its runtime would be another"
    git = ["git", "-C", source, "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for arguments in (["init"], ["add", "."], ["commit", "--message=package"]):
        run(*git, *arguments)

    build, own = tmp_path / "target", shutil.ignore_patterns("incremental", "examples", "*jointfmu*", "*_native*")
    with (TARGET / "debug/.cargo-lock").open("a") as lock:
        fcntl.flock(lock, fcntl.LOCK_SH)
        for part in ["debug", "runtime/release", "runtime/x86_64-unknown-linux-gnu"]:
            shutil.copytree(TARGET / part, build / part, ignore=own)
    settings = {"CARGO_TARGET_DIR": str(build), "RUSTC_WRAPPER": str(ROOT / "tests/interop/unoptimised.sh")}
    install(clean, f"git+{source.as_uri()}", env=os.environ | settings | {"MATURIN_PEP517_ARGS": "--profile dev"})
    for folder in (source, build):
        shutil.rmtree(folder)
    assert_works_with_no_other_program(clean)
