"""Random call sequences, threads and memory, from C: see abuse.c."""

import pytest
from driver import CACHE, HEADERS, HERE, KINDS, MODELS, SCRATCH, export, library, run, unpack


@pytest.fixture(scope="module")
def abuse():
    program = SCRATCH / "abuse"
    flags = ["-O1", "-g", "-Wall", "-Wextra", "-Werror", f"-I{HEADERS}"]
    run("gcc", *flags, HERE / "abuse.c", "-o", program, "-ldl", "-lm", "-lpthread")

    def line(variable):
        kind = "b" if variable.type == "Boolean" else variable.causality[0]
        change = {"N": 20, "N.m": 0.2, "m": 1e-4, "rad": 0.2, "Pa": 1e6}.get(variable.unit, 0.01)
        return f"{variable.valueReference} {kind} {variable.start if kind in 'ip' else 0} {change}\n"

    def drive(task, count, model, version, interface, *options, under=()):
        fmu = export(model, version, interface, *options)
        folder, description = unpack(fmu)
        variables = [variable for variable in description.modelVariables if variable.causality != "independent"]
        variables.sort(key=lambda variable: (variable.name != "flexion.target", variable.causality == "output"))
        arguments = [task, count, version, interface, library(fmu), folder / "resources", description.guid]
        printed = run(*under, program, *arguments, input="".join(map(line, variables)))
        print(printed)
        return {name: int(value) for name, value in map(str.split, printed.splitlines())}

    return drive


@pytest.mark.parametrize(("version", "interface"), KINDS)
@pytest.mark.parametrize(("model", "sequences"), [("knee", 60), ("wrist", 4)])
def test_random_calls_never_crash_or_hang(abuse, model, sequences, version, interface):
    counts = abuse("calls", sequences, model, version, interface)
    assert counts["steps"] > sequences and counts["errors"] > sequences


@pytest.mark.parametrize("options", [[], ["--set=solver.step_derivatives=true"]])
def test_random_calls_on_a_dynamic_knee_never_crash_or_hang(abuse, options):
    assert abuse("calls", 44, "knee", 2, "cs", "--set=quasi_static=false", *options)["steps"] > 44


@pytest.mark.parametrize(("version", "interface"), [(2, "cs"), (3, "me")])
@pytest.mark.parametrize("model", [model for model in MODELS if model not in ["knee", "wrist"]])
def test_random_calls_on_the_other_models_never_crash_or_hang(abuse, model, version, interface):
    assert abuse("calls", 4, model, version, interface)["steps"] > 4


@pytest.mark.parametrize(("version", "interface"), [(2, "cs"), (3, "me")])
def test_random_calls_are_clean_under_valgrind(abuse, version, interface):
    valgrind = [
        CACHE / "valgrind/bin/valgrind",
        "-q",
        "--error-exitcode=9",
        "--leak-check=full",
        "--errors-for-leak-kinds=definite,possible",
    ]
    assert abuse("calls", 6, "knee", version, interface, under=valgrind)["errors"] > 0


@pytest.mark.parametrize("kind", [("knee", 3, "cs"), ("wrist", 2, "cs", "--set=start_settled=false")])
def test_eight_threads_give_the_bits_of_one(abuse, kind):
    assert abuse("threads", 100, *kind) == {"equal": 8}


def test_memory_is_flat_over_1000_loads_and_100000_steps(abuse):
    growth = abuse("memory", 1000, "knee", 2, "cs")
    assert growth["step_growth"] == 0
    # The allocator's own caches move by a few blocks; the smallest leak in a cycle would add 32 kB.
    assert growth["cycle_growth"] < 16_000
