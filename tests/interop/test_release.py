"""What users get: the release set, and the command installed from a package or from git."""

import fcntl
import os
import re
import shutil
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path
from urllib.parse import quote

import pytest
from driver import (
    CACHE,
    HEADERS,
    HELD,
    HERE,
    JOINTFMU,
    ROOT,
    assert_same_outputs,
    held_arguments,
    last_row,
    run,
    unpack,
)
from fmpy.validation import validate_fmu

TARGET = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")).resolve()
BUILD = TARGET / "interop/build"
# A release set that is already built is tested in place of a trial one.
GIVEN = os.environ.get("JOINTFMU_DIST")
DIST = Path(GIVEN or TARGET / "interop/dist").resolve()
SET = [(model, version) for model in ["knee", "whole-knee", "wrist"] for version in [2, 3]]


@pytest.fixture(scope="module")
def build():
    """A copy of the target folder: its dependencies are reused, and the command under test stays as it is."""
    if (TARGET / "debug").is_dir():
        # Cargo's own lock keeps a build from changing the folder meanwhile.
        with (TARGET / "debug/.cargo-lock").open("a") as lock:
            fcntl.flock(lock, fcntl.LOCK_SH)
            for part in ["debug", "runtime/release", "runtime/x86_64-unknown-linux-gnu"]:
                shutil.rmtree(BUILD / part, ignore_errors=True)
                shutil.copytree(TARGET / part, BUILD / part, ignore=shutil.ignore_patterns("incremental", "examples"))
    return BUILD


@pytest.fixture(scope="module")
def release(request):
    if not GIVEN:
        settings = {"TRIAL": "1", "CARGO_TARGET_DIR": str(request.getfixturevalue("build"))}
        run(ROOT / "scripts/release.sh", DIST, env=os.environ | settings)


@pytest.fixture(scope="module")
def wine(release, tmp_path_factory):
    """Runs the Windows command, in a folder and with a temporary folder whose names need escaping."""
    folder = tmp_path_factory.mktemp("wine") / "Études 100%"
    folder.mkdir()
    shutil.copy(DIST / "jointfmu.exe", folder)
    # Rust's hash maps seed themselves from a library of Windows 10 that wine 8 lacks. The FMUs do not use it.
    run("x86_64-w64-mingw32-gcc", "-shared", HERE / "bcryptprimitives.c", "-o", folder / "bcryptprimitives.dll")
    settings = {"WINEPREFIX": str(CACHE / "wine"), "WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree,mshtml="}
    environment = os.environ | settings | {"LC_ALL": "C.UTF-8"}

    def call(*arguments):
        line = subprocess.list2cmdline(["jointfmu.exe", *map(str, arguments)])
        return run("wine", "cmd", "/c", f"set TMP=.&& {line}", cwd=folder, env=environment)

    call.folder, call.environment = folder, environment
    yield call
    run("wineserver", "--wait", env=environment)


@pytest.mark.parametrize(("model", "version"), SET)
def test_released_fmu_holds_both_platforms(release, model, version):
    fmu = DIST / f"{model}-fmi{version}.fmu"
    folders = ["linux64", "win64"] if version == 2 else ["x86_64-linux", "x86_64-windows"]
    identifier = model.replace("-", "_")
    with zipfile.ZipFile(fmu) as archive:
        binaries = {name: archive.read(name) for name in archive.namelist() if name.startswith("binaries/")}
    assert binaries == {
        f"binaries/{folders[0]}/{identifier}.so": (DIST / "jointfmu-runtime-x86_64-linux.so").read_bytes(),
        f"binaries/{folders[1]}/{identifier}.dll": (DIST / "jointfmu-runtime-x86_64-windows.dll").read_bytes(),
    }


@pytest.mark.parametrize("binary", ["jointfmu-runtime-x86_64-linux.so", "jointfmu"])
def test_linux_binaries_need_nothing_newer_than_glibc_2_17(release, binary):
    versions = re.findall(r"GLIBC_(\d+)\.(\d+)", run("objdump", "-p", DIST / binary))
    assert max((int(major), int(minor)) for major, minor in versions) <= (2, 17)


def test_windows_library_needs_only_what_every_windows_has(release):
    needed = re.findall(r"DLL Name: (\S+)", run("objdump", "-p", DIST / "jointfmu-runtime-x86_64-windows.dll"))
    system = r"kernel32|ntdll|msvcrt|api-ms-win-core-synch-l1-2-0"
    assert needed and all(re.fullmatch(rf"({system})\.dll", name.lower()) for name in needed), needed


@pytest.mark.parametrize(("model", "version"), SET)
def test_released_fmu_gives_the_same_results_under_wine(wine, model, version):
    fmu = Path(shutil.copy(DIST / f"{model}-fmi{version}.fmu", wine.folder))
    arguments = held_arguments(HELD[model], 0.002, 10)
    on_linux = last_row(run(DIST / "jointfmu", "simulate", fmu, *arguments))
    assert_same_outputs(fmu, last_row(wine("simulate", fmu.name, *arguments)), on_linux)


def test_01_windows_library_finds_its_resources_by_any_uri_or_path(wine, tmp_path):
    folder, description = unpack(DIST / "knee-fmi2.fmu")
    shutil.copy(folder / "binaries/win64/knee.dll", tmp_path)
    run("x86_64-w64-mingw32-gcc", f"-I{HEADERS}", HERE / "locations.c", "-o", tmp_path / "locations.exe")
    path = f"Z:{shutil.copytree(folder / 'resources', wine.folder / 'resources')}"
    spellings = [path, quote(path, safe="/:"), quote(path), path.replace("/", "\\")]
    locations = [
        scheme + spelling for scheme in ["file:/", "file://", "file:///", "file:////"] for spelling in spellings
    ]
    locations += [path, spellings[-1] + "\\", f"file:///{path}/", f"file:///{path}/elsewhere"]
    options = {"cwd": tmp_path, "env": wine.environment, "input": "\n".join(locations), "encoding": "utf-8"}
    printed = run("wine", "locations.exe", description.guid, **options)
    assert printed.split() == ["found"] * (len(locations) - 1) + ["missed"]


def test_windows_command_exports_an_fmu_that_runs_on_both_systems(wine):
    shutil.copy(DIST / "jointfmu-runtime-x86_64-linux.so", wine.folder / "linux.so")
    wine("export", "knee", "--runtime=linux.so")
    fmu, arguments = wine.folder / "knee.fmu", held_arguments(HELD["knee"], 0.01, 2)
    assert validate_fmu(str(fmu)) == []
    expected = last_row(run(JOINTFMU, "simulate", "knee", *arguments))
    assert_same_outputs(fmu, last_row(wine("simulate", "knee.fmu", *arguments)), expected)
    assert_same_outputs(fmu, last_row(run(JOINTFMU, "simulate", fmu, *arguments)), expected)


@pytest.mark.parametrize("program", ["jointfmu", "jointfmu.exe"])
def test_a_command_is_not_taken_for_the_runtime_inside_it(release, program, tmp_path):
    command = [JOINTFMU, "export", "knee", "--runtime", DIST / program]
    assert "not a shared library" in subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stderr


@pytest.mark.parametrize(("platform", "extension"), [("manylinux*_x86_64", "abi3.so"), ("win_amd64", "pyd")])
def test_released_wheel_holds_both_runtimes(release, platform, extension):
    (wheel,) = DIST.glob(f"jointfmu-*-cp310-abi3-{platform}.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert f"jointfmu/_native.{extension}" in archive.namelist()
        for name in ["jointfmu-runtime-x86_64-linux.so", "jointfmu-runtime-x86_64-windows.dll"]:
            assert archive.read(f"jointfmu/runtimes/{name}") == (DIST / name).read_bytes()


def test_linux_wheel_exports_an_fmu_that_runs_under_wine(wine, tmp_path):
    (wheel,) = DIST.glob("jointfmu-*-manylinux*.whl")
    run(sys.executable, "-m", "pip", "install", "--no-deps", "--target", tmp_path, wheel)
    fmu, arguments = wine.folder / "wheel.fmu", held_arguments(HELD["knee"], 0.01, 2)
    run(tmp_path / "bin/jointfmu", "export", "knee", "-o", fmu, env={"PYTHONPATH": str(tmp_path)})
    expected = last_row(run(JOINTFMU, "simulate", fmu, *arguments))
    assert_same_outputs(fmu, last_row(wine("simulate", fmu.name, *arguments)), expected)


def test_workflows_pass_actionlint():
    workflows = list((ROOT / ".github/workflows").glob("*.yml"))
    assert workflows
    assert run(CACHE / "actionlint/bin/actionlint", *workflows) == ""


def package_repository(folder):
    """What `cargo package` ships, as a git repository, so that one build tries both ways to install."""
    run("cargo", "package", "--allow-dirty", "--no-verify", "--target-dir", folder, cwd=ROOT)
    with tarfile.open(next(folder.glob("package/*.crate"))) as crate:
        crate.extractall(folder / "source", filter="data")
    source = next((folder / "source").iterdir())
    git = ["git", "-C", source, "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for arguments in (["init"], ["add", "."], ["commit", "--message=package"]):
        run(*git, *arguments)
    return source


def test_command_installed_from_the_package_by_git_url_exports_the_knee(build, tmp_path):
    # The dependencies that the tests built are reused, and the command and its runtime are left unoptimised.
    # Cargo would also take this checkout's build of the package for the installed one's, so that is forgotten.
    for built in list(build.glob("**/.fingerprint/jointfmu-*")):
        shutil.rmtree(built)
    runtime = build / "runtime/x86_64-unknown-linux-gnu/release/libjointfmu.so"
    runtime.unlink(missing_ok=True)
    command = ["cargo", "install", "--locked", "--debug", "--target-dir", build, "--root", tmp_path]
    command += ["--git", package_repository(tmp_path).as_uri()]
    run(*command, cwd=tmp_path, env=os.environ | {"RUSTC_WRAPPER": str(HERE / "unoptimised.sh")})
    assert runtime.exists(), "the installation built its own runtime"
    shutil.rmtree(tmp_path / "source")
    run(tmp_path / "bin/jointfmu", "export", "knee", cwd=tmp_path, env={})
    assert last_row(run(JOINTFMU, "simulate", tmp_path / "knee.fmu", "--stop=0"))["solver.residual"] < 0.01
