"""The ways in which exported FMUs fail in the field: rules of the standard, and faults of other exporters."""

import ctypes
import random
import re
import runpy
import shlex
import shutil
import struct
import zipfile
import zlib
from ctypes import byref, c_char_p, c_double, c_size_t, c_uint, c_void_p
from urllib.parse import quote

import pytest
from driver import (
    ALL_PRESCRIBED,
    DISCARD,
    ERROR,
    HEADERS,
    HELD,
    KINDS,
    ROOT,
    WARNING,
    Joint,
    export,
    library,
    run,
    unpack,
)
from fmpy import fmi2, fmi3
from fmpy.fmi1 import FMICallException
from fmpy.logging import addLoggerProxy
from fmpy.validation import validate_fmu

PUPPET = ROOT / "tests/fmi/puppet.toml"
AWKWARD = "a b%20c%s%n #r1# é膝"
both_versions = pytest.mark.parametrize("version", [2, 3])
every_kind = pytest.mark.parametrize(("version", "interface"), KINDS)


class Bare:
    """An FMU's library with nothing between the test and the C functions. FMI 2's log goes through a real printf."""

    def __init__(self, version):
        fmu = export("knee", version)
        self.version, self.dll, self.log = version, ctypes.CDLL(str(library(fmu))), []
        self.resources, self.token = unpack(fmu)[0] / "resources", unpack(fmu)[1].guid
        self.logger = [fmi2.fmi2CallbackLoggerTYPE, fmi3.fmi3LogMessageCallback][version - 2](
            lambda *arguments: self.log.append([part.decode() for part in arguments if isinstance(part, bytes)])
        )
        self.callbacks = fmi2.fmi2CallbackFunctions()

    def instantiate(self, location, token=None, name=b"joint", logging=True):
        location, token = location and str(location).encode(), (token or self.token).encode()
        if self.version == 2:
            self.callbacks.logger = self.logger
            addLoggerProxy(byref(self.callbacks))
            function, arguments = (
                self.dll.fmi2Instantiate,
                (name, 1, token, location, byref(self.callbacks), 0, logging),
            )
        else:
            function = self.dll.fmi3InstantiateCoSimulation
            arguments = (name, token, location, 0, logging, 0, 0, None, c_size_t(0), None, self.logger, None)
        function.restype = c_void_p
        return c_void_p(function(*arguments))

    def loads(self, location, token=None):
        instance = self.instantiate(location, token)
        self.call("FreeInstance", instance)
        return bool(instance)

    def call(self, name, *arguments):
        return getattr(self.dll, f"fmi{self.version}{name}")(*arguments)


@both_versions
@pytest.mark.parametrize("folder", ["plain", AWKWARD])
def test_01_02_03_resources_alone_are_found_by_any_uri_or_path(version, folder, tmp_path):
    bare = Bare(version)
    path = str(shutil.copytree(bare.resources, tmp_path / folder / "resources"))
    schemes = ["file:", "file://", "file:///", "file:/", "file://localhost", "FILE://"]
    for location in [path] + [scheme + spelling for scheme in schemes for spelling in [path, quote(path)]]:
        assert bare.loads(location) and bare.loads(location + "/"), location


@both_versions
def test_01_a_null_location_gets_a_clear_error(version):
    bare = Bare(version)
    assert not bare.loads(None)
    assert "no location for the FMU's resources" in bare.log[-1][-1]


@every_kind
def test_04_05_archive_is_plain_and_laid_out_as_the_standard_says(version, interface):
    fmu = export("knee", version, interface)
    binary = f"binaries/{'linux64' if version == 2 else 'x86_64-linux'}/knee.so"
    with zipfile.ZipFile(fmu) as archive:
        names = [name for name in archive.namelist() if not name.startswith("documentation/licenses/")]
        assert names == [binary, "documentation/index.html", "modelDescription.xml", "resources/model.bin"]
        for entry in archive.infolist():
            assert (entry.compress_type, entry.extra, entry.flag_bits & 9) == (zipfile.ZIP_DEFLATED, b"", 0)
            assert entry.extract_version <= 20
    assert fmu.read_bytes()[-42:-38] != b"PK\x06\x07", "Zip64"


@both_versions
def test_05_an_awkward_model_name_gives_a_c_identifier_that_runs(version, tmp_path):
    model, name = tmp_path / "model.toml", "3_knee"
    model.write_text(PUPPET.read_text().replace('"puppet"', f'"{name}"'))
    fmu = export(model, version)
    assert validate_fmu(str(fmu)) == []
    assert unpack(fmu)[1].modelName == name
    assert re.fullmatch("[A-Za-z][A-Za-z0-9_]*", unpack(fmu)[1].coSimulation.modelIdentifier)
    with Joint(fmu) as joint:
        assert joint.start().step()["solver.residual"] < 0.01


@pytest.mark.parametrize(("version", "count"), [(2, 44), (3, 75)])
def test_06_library_has_every_function_of_the_official_header(version, count):
    header = (HEADERS / f"fmi{version}Functions.h").read_text()
    declared = set(re.findall(r"^\s*FMI\d_Export \w+TYPE\s+(\w+);", header, flags=re.M))
    exported = set(run("nm", "-D", "--defined-only", "-j", library(export("knee", version))).split())
    assert len(declared) == count
    assert declared <= exported
    assert all(name.startswith("fmi") for name in exported)


def test_07_joints_share_a_process_and_print_nothing(capfd):
    def advance(joint, model, n):
        return joint.step({name: value * (1 + n / 20) for name, value in HELD[model].items()})

    fmus = [("knee", export("knee")), ("knee", export("knee", 2, "cs", "--side=left")), ("wrist", export("wrist"))]
    together = [Joint(fmu).start(HELD[model]) for model, fmu in fmus]
    rows = [[advance(joint, model, n) for joint, (model, _) in zip(together, fmus, strict=True)] for n in range(5)]
    for column, (model, fmu) in enumerate(fmus):
        together[column].fmu.freeInstance()
        with Joint(fmu) as alone:
            alone.start(HELD[model])
            assert [advance(alone, model, n) for n in range(5)] == [row[column] for row in rows]
    assert capfd.readouterr() == ("", "")


@both_versions
def test_08_text_stays_text_in_the_log(version):
    bare = Bare(version)
    assert not bare.loads(f"/missing/{AWKWARD}\n")
    # After printf, FMI 2's host turns ## into #.
    assert bare.log[-1][-1].endswith((AWKWARD.replace("#", "##") if version == 2 else AWKWARD) + " ")


def test_09_callbacks_and_strings_are_copied():
    bare, name = Bare(2), ctypes.create_string_buffer(b"original")
    instance = bare.instantiate(bare.resources, name=name)
    ctypes.memset(name, ord("x"), 8)
    ctypes.memset(byref(bare.callbacks), 0xFF, ctypes.sizeof(bare.callbacks))
    assert bare.call("Terminate", instance) == ERROR
    assert bare.log[-1][0] == "original"
    bare.call("FreeInstance", instance)
    assert unpack(export("knee", 2))[1].coSimulation.canNotUseMemoryManagementFunctions


@every_kind
def test_10_values_may_be_set_early_and_read_at_any_time(version, interface):
    with Joint(export("knee", version, interface)) as joint:
        joint.set({"flexion.target": 0.2})
        joint.fmu.enterInitializationMode()
        assert joint.get("flexion.value") == 0.2
        joint.set({"flexion.target": 0.4})
        early = joint.read()
        joint.fmu.reset()
        assert joint.start({"flexion.target": 0.4}).read() == early
        joint.set({"flexion.target": 0.5})
        assert joint.get("flexion.target") == 0.5
        assert joint.get("flexion.value") == (0.4 if interface == "cs" else 0.5)


@every_kind
def test_11_reset_equals_a_fresh_instance_even_after_an_error(version, interface):
    with Joint(export("knee", version, interface)) as used, Joint(export("knee", version, interface)) as fresh:
        used.start(HELD["knee"] | {"gravity.y": -9.8, "contact.medial.modulus": 9e6}).step({"varus.prescribed": True})
        with pytest.raises(FMICallException):
            used.set({"gravity.y": 0.0 if interface == "cs" else float("inf")})
        assert ("gravity.y is fixed" if interface == "cs" else "gravity.y cannot be inf") in used.log[-1]
        used.fmu.reset()
        assert [used.get(name) for name in used.variables] == [fresh.get(name) for name in fresh.variables]
        assert used.start().step(HELD["knee"]) == fresh.start().step(HELD["knee"])


@both_versions
@pytest.mark.parametrize("quasi_static", [True, False])
def test_12_steps_may_be_empty_jitter_and_pass_the_stop_time(version, quasi_static):
    with Joint(export("knee", version)) as joint:
        joint.set(HELD["knee"] | {"quasi_static": quasi_static})
        if version == 2:
            joint.fmu.setupExperiment(startTime=5.0, stopTime=5.1)
            joint.fmu.enterInitializationMode()
        else:
            joint.fmu.enterInitializationMode(startTime=5.0, stopTime=5.1)
        joint.fmu.exitInitializationMode()
        first, jitter = joint.read(), random.Random(12)
        for n in range(11):
            for size in [0.0, -1e-15, 1e-15, 0.01 + jitter.uniform(-1e-9, 1e-9)]:
                joint.fmu.doStep(5 + 0.01 * n + jitter.uniform(-1e-9, 1e-9), size)
        assert joint.log == []
        assert joint.get("anterior.value") == pytest.approx(first["anterior.value"], abs=1e-6)
        joint.fmu.doStep(5.0, 0.01)
        assert "continues from the joint's state at 5.1" in joint.log[-1]


@every_kind
def test_13_saved_state_holds_pending_values_and_reuses_its_handle(version, interface):
    with Joint(export("knee", version, interface)) as joint:
        saved = joint.start().save()
        handle, pending = saved[0].value, {"anterior.load": 30.0, "ligament.ACL_am.stiffness": 1234.0}
        joint.set(pending)
        getattr(joint.fmu, "fmi3GetFMUState" if joint.three else "fmi2GetFMUstate")(
            joint.fmu.component, byref(saved[0])
        )
        assert saved[0].value == handle
        expected = joint.step()
        joint.step({name: 1.0 for name in pending})
        joint.restore(saved)
        assert {name: joint.get(name) for name in pending} == pending
        assert joint.step() == expected


@both_versions
def test_13_serialised_state_is_checked_on_the_way_in(version):
    with Joint(export("knee", version)) as joint, Joint(export("knee", version, "cs", "--side=left")) as other:
        whole = joint.on_state("serialize", joint.start({"anterior.load": 12.5}).save()[0])
        start = whole.index(b"\n") + 1
        payload = whole[start:-4].replace(struct.pack("d", 12.5), struct.pack("d", float("nan")))
        cases = {
            whole[:-9]: "damaged",
            whole[:200] + bytes([whole[200] ^ 1]) + whole[201:]: "damaged",
            b"nonsense": "not written by",
            other.on_state("serialize", other.start().save()[0]): "another FMU",
            whole[:start] + payload + struct.pack("<I", zlib.crc32(payload)): "anterior.load cannot be NaN",
        }
        for data, words in cases.items():
            with pytest.raises(FMICallException):
                joint.on_state("deserialize", data)
            assert words in joint.log[-1]


@both_versions
def test_14_a_long_step_is_subdivided_and_an_impossible_one_is_an_error(version):
    with Joint(export("knee", version)) as joint:
        assert joint.start({"superior.load": 50.0}).step({"flexion.target": 2.0})["solver.residual"] < 0.01
        with pytest.raises(FMICallException) as failure:
            joint.step({"superior.load": -1e6})
        assert failure.value.status == ERROR


@both_versions
def test_15_null_pointers_unknown_references_and_wrong_counts_get_error(version):
    bare, one = Bare(version), c_size_t(1)
    instance, get = bare.instantiate(bare.resources), "GetReal" if version == 2 else "GetFloat64"
    real, value = byref(c_uint(3)), byref(c_double())
    assert bare.call(get, instance, real, one, value, one) == 0
    assert bare.call(get, None, real, one, value, one) == ERROR
    cases = [(None, value, one, "null"), (real, None, one, "null"), (byref(c_uint(99999)), value, one, "99999")]
    cases += [(byref(c_uint(1)), value, one, "no real variable")]
    cases += [(real, (c_double * 2)(), c_size_t(2), "2 values were given for 1")] * (version == 3)
    for references, values, size, words in cases:
        assert bare.call(get, instance, references, one, values, size) == ERROR
        assert words in bare.log[-1][-1]
    assert bare.call("GetString", instance, real, one, byref(c_char_p()), one) == ERROR
    bare.call("FreeInstance", instance)


@pytest.mark.parametrize(("version", "width", "true"), [(2, ctypes.c_int, 256), (3, ctypes.c_uint8, 1)])
def test_16_booleans_have_their_version_s_width(version, width, true):
    bare, two = Bare(version), c_size_t(2)
    instance, references, values = bare.instantiate(bare.resources), (c_uint * 2)(1, 2), (width * 3)(7, 7, 7)
    assert bare.call("SetBoolean", instance, references, two, (width * 2)(0, true), two) == 0
    assert bare.call("GetBoolean", instance, references, two, values, two) == 0
    assert list(values) == [0, 1, 7]
    bare.call("FreeInstance", instance)


@every_kind
@pytest.mark.parametrize("model", ["knee", "wrist"])
def test_17_description_is_exact(model, version, interface):
    fmu = export(model, version, interface, *["--set=flexion.target=7deg"] * (model == "knee"))
    description = unpack(fmu)[1]
    with Joint(fmu) as joint:
        assert [unknown.variable.name for unknown in description.initialUnknowns] == joint.outputs
        for name, variable in joint.variables.items():
            if variable.causality in ["parameter", "input"]:
                assert joint.get(name) == (
                    variable.start == "true" if variable.type == "Boolean" else float(variable.start)
                )
            assert variable.type == "Boolean" or variable.unit in [unit.name for unit in description.unitDefinitions]
    independent = [variable.name for variable in description.modelVariables if variable.causality == "independent"]
    assert independent == ([] if version == 2 else ["time"])


@both_versions
def test_17_token_ties_the_description_to_the_resources(version):
    bare = Bare(version)
    assert not bare.loads(bare.resources, unpack(export("knee", version, "cs", "--side=left"))[1].guid)
    assert "token" in bare.log[-1][-1]


@every_kind
def test_18_outputs_follow_only_the_inputs_that_they_declare(version, interface):
    fmu = export("knee", version, interface)
    declared = {unknown.variable.name: unknown.dependencies for unknown in unpack(fmu)[1].outputs}
    with Joint(fmu) as joint:
        saved, before, moved = joint.start(HELD["knee"]).save(), joint.read(), set()
        for name, variable in joint.variables.items():
            if variable.causality == "input":
                joint.set({name: joint.get(name) + 1e-3})
                changed = {output for output, value in joint.read().items() if value != before[output]}
                assert all(declared[output] is None or variable in declared[output] for output in changed), name
                moved |= changed
                joint.restore(saved)
    if interface == "cs":
        assert all(dependencies == [] for dependencies in declared.values())
    else:
        assert {"flexion.rate", "flexion.reaction", "anterior.value"} <= moved


def test_19_booleans_garbled_as_openmodelica_does_are_ignored_with_a_warning():
    with Joint(export("knee", 2, "me")) as joint:
        references = joint.references(
            [name for name, variable in joint.variables.items() if variable.type == "Boolean"]
        )
        exported = joint.start().fmu.getBoolean(references)
        joint.fmu.setBoolean(references, list(struct.pack("9i", *exported)[:9]))
        assert joint.fmu.getBoolean(references) == exported
        assert "garbled" in joint.log.pop()
        for meant in [[1, 1, 0, 0, 1, 0, 0, 0, 0], [1, 0, 0, 0, 0, 0, 0, 0, 0], [1, 0, 1, 0, 1, 0, 0, 0, 0]]:
            joint.fmu.setBoolean(references, meant)
            assert (joint.fmu.getBoolean(references), joint.log) == (meant, [])


@both_versions
def test_damaged_resources_are_refused_with_a_message(version, tmp_path):
    bare, dice = Bare(version), random.Random(version)
    whole = (bare.resources / "model.bin").read_bytes()
    for trial in range(40):
        at = dice.randrange(200 if trial % 4 < 2 else len(whole))
        rest = bytes([whole[at] ^ dice.randrange(1, 256)]) + whole[at + 1 :] if trial % 2 else b""
        (tmp_path / "model.bin").write_bytes(whole[:at] + rest)
        assert not bare.loads(tmp_path)
        assert "model.bin: the model is damaged" in bare.log.pop()[-1]


@both_versions
def test_solver_progress_is_logged_only_on_request(version):
    with Joint(export("knee", version)) as joint:
        joint.fmu.setDebugLogging(True, ["logSolver"])
        joint.start().step()
        assert len(joint.log) == 2 and "t = 0.01 s" in joint.log[1] and "residual" in joint.log[1]
        joint.fmu.setDebugLogging(False, ["logSolver"])
        joint.step()
        assert len(joint.log) == 2


@both_versions
def test_with_logging_off_fmi_3_is_silent_and_fmi_2_gives_only_errors_and_warnings(version):
    bare = Bare(version)
    instance = bare.instantiate(bare.resources, logging=False)

    def heard():
        """The categories that an error and a warning reach the host in."""
        bare.log.clear()
        assert bare.call("Terminate", instance) == ERROR
        assert bare.call("SetDebugLogging", instance, 0, c_size_t(1), byref(c_char_p(b"nonsense"))) == WARNING
        return [message[-2] for message in bare.log]

    both = ["logStatusError", "logStatusWarning"]
    assert heard() == (both if version == 2 else [])
    bare.call("SetDebugLogging", instance, 1, c_size_t(1), byref(c_char_p(b"logStatusError")))
    assert heard() == (both if version == 2 else both[:1])
    bare.call("SetDebugLogging", instance, 1, c_size_t(0), None)
    assert heard() == both
    bare.call("SetDebugLogging", instance, 0, c_size_t(0), None)
    assert heard() == (both if version == 2 else [])
    bare.call("FreeInstance", instance)
    bare.log.clear()
    assert not bare.instantiate(None, logging=False)
    assert len(bare.log) == (version == 2)


def test_an_unavailable_status_returns_discard():
    bare, available = Bare(2), [("Real", 2), ("Boolean", 3)]
    instance = bare.instantiate(bare.resources, logging=False)
    for query in [(kind, number) for kind in ["", "Real", "Integer", "Boolean", "String"] for number in range(4)]:
        status = bare.call(f"Get{query[0]}Status", instance, query[1], byref(c_double()))
        assert status == (0 if query in available else DISCARD), query
    assert bare.call("EnterInitializationMode", instance) == 0 and bare.log == []
    bare.call("FreeInstance", instance)


@every_kind
@pytest.mark.parametrize(
    ("name", "bound", "rounding", "violation"),
    [
        ("tendon.lift.force", 0.0, -3e-7, -1e-3),
        ("ligament.string.stiffness", 0.0, -6e-5, -1e-3),
        ("ligament.string.stiffness_change", -1.0, -1.2e-7, -1e-5),
    ],
)
def test_a_value_that_misses_its_bound_by_rounding_is_the_bound(version, interface, name, bound, rounding, violation):
    with Joint(export(PUPPET, version, interface, *ALL_PRESCRIBED)) as joint:
        saved = joint.start({"superior.target": -0.01, "tendon.lift.force": 5.0}).save()
        expected = joint.step({name: bound})
        joint.restore(saved)
        assert (joint.step({name: bound + rounding}), joint.get(name), joint.log) == (expected, bound, [])
        with pytest.raises(FMICallException) as failure:
            joint.set({name: bound + violation})
        assert failure.value.status == ERROR and name in joint.log[-1]


def test_a_bound_that_is_itself_refused_takes_no_rounding():
    with Joint(export(PUPPET)) as joint:
        with pytest.raises(FMICallException):
            joint.set({"ligament.string.reference_strain": -1 - 1e-9})
        assert "-1.000000001: it must be above -1" in joint.log[-1]


@every_kind
def test_a_partial_export_with_flat_names_is_valid_and_gives_the_bits_of_the_whole(version, interface):
    options = ["--set=superior.load=80", "--only=flexion.*", "--only=*.rate", "--only=tibia_wrench_*", "--flat-names"]
    fmu, whole = export("knee", version, interface, *options), export("knee", version, interface)
    assert validate_fmu(str(fmu)) == []
    description = unpack(fmu)[1]
    declared = {unknown.variable.name: unknown.dependencies for unknown in description.outputs}
    with Joint(fmu) as part, Joint(whole) as joint:
        assert list(declared) == [unknown.variable.name for unknown in description.initialUnknowns] == part.outputs
        assert declared["flexion_rate"] == ([part.variables["flexion_target_rate"]] if interface == "me" else [])
        assert declared["varus_rate"] == []
        expected = joint.start({"superior.load": 80.0}).step({"flexion.target": 0.4})
        found = part.start().step({"flexion_target": 0.4})
        assert len(found) == 14 and found.items() <= {(name.replace(".", "_"), expected[name]) for name in expected}
        with pytest.raises(FMICallException):
            (part.fmu.setFloat64 if part.three else part.fmu.setReal)(joint.references(["superior.load"]), [0.0])
        assert "no real variable" in part.log[-1]


def test_the_simpack_guide_s_exports_have_the_inputs_that_it_counts_and_run():
    guide = (ROOT / "docs/hosts.md").read_text().replace("\\\n", "")
    recipes = re.findall(r"with (\d+) inputs.*?^jointfmu export knee (.*?)$", guide, re.DOTALL | re.MULTILINE)
    assert len(recipes) == 2
    for count, options in recipes:
        interface = "me" if "--interface me" in options else "cs"
        fmu = export("knee", 2, interface, *shlex.split(options.replace("--interface me", "")))
        assert validate_fmu(str(fmu)) == []
        with Joint(fmu) as joint:
            assert sum(variable.causality == "input" for variable in joint.variables.values()) == int(count)
            assert joint.start().read() != joint.step({"flexion_target": 0.01})


@both_versions
def test_an_export_with_no_output_is_valid(version):
    assert validate_fmu(str(export(PUPPET, version, "cs", "--only=flexion.target"))) == []


def test_the_licences_are_those_of_the_crates_that_are_linked():
    carried = (unpack(export("knee"))[0] / "documentation/licenses/crates.txt").read_text()
    assert carried == runpy.run_path(str(ROOT / "scripts/licences.py"))["listing"](), "stale; run scripts/licences.py"
