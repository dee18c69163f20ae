"""Tests the laxity of many virtual knees on Dask, with random ligament stiffness and strain."""

import argparse
import copy
import logging
import math
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import NoReturn

import cloudpickle
import laxity
import numpy as np
from distributed import Client, KilledWorker, LocalCluster, as_completed
from journal import Journal, StudyError
from tqdm import tqdm

import jointfmu

BATCH = 10
Parameters = dict[str, float]


@dataclass(frozen=True)
class Spread:
    seed: int
    stiffness_spread: float
    strain_spread: float

    def draw(self, nominal: Parameters, index: int) -> Parameters:
        """Each sample has a random stream of its own, so it is the same in whatever order or number they run."""
        normals = np.random.default_rng([self.seed, index]).standard_normal(len(nominal)).tolist()
        sigma = math.sqrt(math.log1p(self.stiffness_spread**2))
        return {
            name: value * math.exp(sigma * normal - sigma**2 / 2)
            if name.endswith(".stiffness")
            else value + self.strain_spread * normal
            for (name, value), normal in zip(nominal.items(), normals, strict=True)
        }


def at_least(least: int, kind: type[int | float]) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not least <= kind(text) < math.inf:
            raise argparse.ArgumentTypeError(f"{text} is not a finite number of at least {least}")
        return kind(text)

    return number


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--samples", type=at_least(1, int), default=1000, metavar="N", help="default: 1000")
    add("--seed", type=at_least(0, int), default=1, metavar="N", help="default: 1")
    add("--stiffness-spread", type=at_least(0, float), default=0.3, metavar="CV", help="SD over mean (default: 0.3)")
    add("--strain-spread", type=at_least(0, float), default=0.02, metavar="SD", help="default: 0.02")
    add("--model", default="knee", metavar="MODEL", help="a built-in knee or a model file (default: knee)")
    add("-o", "--output", type=Path, default=Path("population"), metavar="DIR", help="default: population")
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--workers", type=at_least(1, int), metavar="N", help="local processes (default: one a core)")
    where.add_argument("--scheduler", metavar="ADDRESS", help="a running Dask scheduler, as tcp://HOST:PORT")
    return parser.parse_args()


def nominal_parameters(model: jointfmu.Model) -> Parameters:
    starts = model.variables["start"]
    if "varus.load" not in starts:
        raise StudyError(f"{model.name} is not a knee")
    return {name: model[name] for name in starts.index if name.endswith((".stiffness", ".reference_strain"))}


@contextmanager
def connect(scheduler: str | None, workers: int | None) -> Iterator[Client]:
    if scheduler:
        with Client(scheduler) as client:
            if not client.nthreads():
                print(f"Waiting for a worker to join {scheduler}", flush=True)
            yield client
        return
    loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "scheduler_kwargs": {"dashboard": False}}
    with (
        LocalCluster(n_workers=workers, threads_per_worker=1, silence_logs=logging.ERROR, **loopback) as cluster,
        Client(cluster) as client,
    ):
        yield client


def run(
    client: Client, model: jointfmu.Model, wanted: dict[int, Parameters], journal: Journal, progress: "tqdm[NoReturn]"
) -> None:
    # The workers get the test's code and the model with the tasks, so they need no shared folder.
    # Dask would send a module's function by name alone; a local one makes it use cloudpickle.
    cloudpickle.register_pickle_by_value(laxity)

    def run_batch(model: jointfmu.Model, batch: dict[int, Parameters]) -> list[laxity.Sample]:
        return laxity.run_batch(model, batch)

    # As a task's result, the model outlives any worker. Scattered data would die with the one that held it.
    shipped = client.submit(copy.copy, model, key=f"model-{model.fingerprint}")
    indices = list(wanted)
    batches = [{index: wanted[index] for index in indices[at : at + BATCH]} for at in range(0, len(indices), BATCH)]
    for future in as_completed([client.submit(run_batch, shipped, batch, pure=False) for batch in batches]):
        try:
            samples = future.result()
        except KilledWorker:
            continue  # The batch stays out of the journal, for the next run.
        except Exception as error:  # Whatever a worker or the connection raised.
            raise StudyError(f"the cluster failed with {error!r}; run the same command to resume") from error
        journal.record(samples)
        progress.set_postfix(failed=sum(bool(sample.failure) for sample in journal.samples.values()), refresh=False)
        progress.update(len(samples))


def study(arguments: argparse.Namespace) -> list[laxity.Sample]:
    model = jointfmu.load(arguments.model)
    nominal = nominal_parameters(model)
    arguments.output.mkdir(parents=True, exist_ok=True)
    spread = Spread(arguments.seed, arguments.stiffness_spread, arguments.strain_spread)
    test = repr((laxity.TESTS, laxity.FLEXION_DEGREES, laxity.COMPRESSION))
    settings = {**asdict(spread), "model": model.fingerprint, "test": test}
    journal = Journal(arguments.output / "journal.jsonl", settings)

    indices = range(arguments.samples)
    wanted = {index: spread.draw(nominal, index) for index in indices if index not in journal.samples}
    print(f"{len(indices) - len(wanted)} samples are done already, and {len(wanted)} are to run", flush=True)
    if wanted:
        with (
            connect(arguments.scheduler, arguments.workers) as client,
            tqdm(total=len(indices), initial=len(indices) - len(wanted), unit="knee") as progress,
        ):
            run(client, model, wanted, journal, progress)
    if lost := [index for index in indices if index not in journal.samples]:
        raise StudyError(f"workers kept dying under {len(lost)} samples; run the same command to try those again")
    return [journal.samples[index] for index in indices]


def main() -> None:
    arguments = parse_arguments()
    try:
        samples = study(arguments)
        # Local workers import this file, and have no use for the plotting libraries.
        import summary

        summary.write(samples, arguments.output)
    except KeyboardInterrupt:
        sys.exit("Interrupted; run the same command to resume")
    except (StudyError, jointfmu.Error, OSError) as error:
        sys.exit(f"error: {error}")
    failed = sum(bool(sample.failure) for sample in samples)
    print(f"{len(samples) - failed} knees completed the test and {failed} failed; see {arguments.output}")
    if failed == len(samples):
        sys.exit(f"error: every sample failed, the first {samples[0].failure}")


if __name__ == "__main__":
    main()
elif __name__ == "__mp_main__":
    # A local worker leaves Ctrl+C to the main process, which closes the cluster in good order.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
