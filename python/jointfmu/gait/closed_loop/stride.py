"""Walks the stride twice, and writes what was found."""

from collections.abc import Sequence
from pathlib import Path
from xml.etree.ElementTree import ParseError

import numpy as np

from ..._command import scratch
from ..._model import Model, load
from ..._result import File, Result
from ..._studies import import_opensim
from ..._waiting import bar
from ...errors import InputError, SolverError, _warn
from .. import files
from . import conversion, results
from .body import Body, write_host_model
from .coupling import Loop, by_joint
from .knee import TARGETS, Knee
from .layout import Layout


def one_stride(body: Body, knee: Knee, label: str, cut: Sequence[str], frames: int) -> results.Stride:
    loop = Loop(body, knee)
    stride = results.Stride(label, body.layout, body.times[:frames], knee.recorded, loop.cpu_seconds)
    with bar(label, frames, None) as shown:
        try:
            for frame in loop.walk(cut, frames):
                stride.frames.append(frame)
                shown.update()
        except SolverError as error:
            stride.failure = error
    return stride


def replayed(stride: results.Stride, model: Model) -> Result:
    poses = np.transpose([by_joint(conversion.fmu_coordinates, own) for own in stride.coordinates()])
    result = model.simulate({"time": stride.time, **dict(zip(TARGETS, poses, strict=True))})
    result.summary = results.summary(stride)
    return result


def knee_of(model: Path, joint: Model | File | None, layout: Layout) -> Model:
    if joint is not None:
        return joint if isinstance(joint, Model) else load(joint)
    with scratch() as folder:
        return import_opensim(model, layout.bodies, folder, compartments=True)


def walk(
    model: File,
    kinematics: File,
    external_loads: File,
    muscle_forces: File,
    output: File,
    *,
    joint: Model | File | None = None,
    cut: str = "ACL",
    compare: File | None = None,
    stop: float = np.inf,
    layout: Layout | None = None,
) -> dict[str, Result]:
    """Returns the joint's variables in the "intact" stride, and in the "ACL_cut" one or as `cut` says.

    The keywords are the options of `python -m jointfmu.gait.closed_loop`. If a frame finds no balance, those before
    it are written to `output` before the `SolverError`.
    """
    original, folder, layout = files.existing(Path(model)), Path(output), layout or Layout()
    host = folder / "host.osim"
    if host.resolve() == original.resolve():
        raise InputError(f"{original} would be lost; choose another folder for -o")
    knee = Knee(knee_of(original, joint, layout), layout)
    severed = [name for name in knee.ligaments if name.startswith(cut)]
    if not severed:
        raise InputError(f"--cut: no ligament's name starts with {cut}; try {', '.join(knee.ligaments)}")
    folder.mkdir(parents=True, exist_ok=True)
    try:
        write_host_model(original, knee.ligaments, host)
    except ParseError as error:
        raise InputError(f"{original}: {error}") from error

    with files.quiet():
        body = Body(host, layout, Path(kinematics), Path(muscle_forces), Path(external_loads))
        reference = results.read_reference(Path(compare), layout, body.times) if compare else None
        frames = int((body.times <= stop + 1e-9).sum())
        if frames == 0:
            raise InputError(f"--stop: the stride starts at {body.times[0]:g} s")
        strides, found = [], {}
        for label, lacking in [("intact", []), (f"{cut}_cut", severed)]:
            strides.append(stride := one_stride(body, knee, label, lacking, frames))
            if stride.frames:
                results.write_tables(stride, body, folder)
                found[label] = replayed(stride, knee.cutting(lacking))
                found[label].report().save(folder / f"{label}.html")

    intact, injured = strides
    if reference and intact.frames:
        found["intact"].summary += "\n" + results.comparison(intact, reference)
    dislocated = results.dislocated_times(injured, intact)
    _warn([results.dislocation_warning(injured, dislocated)] if dislocated.size else [])
    results.plot([stride for stride in strides if stride.frames], reference, dislocated, folder)
    if failures := {stride.label: stride.failure for stride in strides if stride.failure}:
        told = "\n".join(f"{label}: {own}; only the frames before it were written" for label, own in failures.items())
        raise SolverError(told, next(iter(failures.values())).cause)
    return found
