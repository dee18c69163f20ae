"""The record of finished samples, from which an interrupted study resumes."""

import json
import os
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

from laxity import Sample


class StudyError(Exception):
    """The study cannot start or go on."""


class Journal:
    """Lines of JSON: the study's settings, and then each sample as it finishes."""

    def __init__(self, path: Path, settings: Mapping[str, object]) -> None:
        self._path = path
        self.samples: dict[int, Sample] = {}
        content = path.read_bytes() if path.exists() else b""

        # A line without its end was being written when the study stopped.
        whole = content[: content.rfind(b"\n") + 1]
        for number, line in enumerate(whole.splitlines(), 1):
            try:
                self._take(number, json.loads(line), settings)
            except (ValueError, TypeError, AttributeError) as error:
                raise StudyError(f"{path}:{number}: this line is damaged ({error}); delete it to go on") from error
        if len(whole) < len(content):
            os.truncate(path, len(whole))
        if not whole:
            self._append([settings])

    def _take(self, number: int, entry: dict[str, Any], settings: Mapping[str, object]) -> None:
        if number > 1:
            sample = Sample(**entry)
            self.samples[sample.index] = sample
        elif changed := [name for name, value in settings.items() if entry.get(name) != value]:
            raise StudyError(f"{self._path} is of a study with another {' and '.join(changed)}; choose a new folder")

    def _append(self, entries: Iterable[Mapping[str, object]]) -> None:
        with self._path.open("ab") as file:
            file.write("".join(json.dumps(entry) + "\n" for entry in entries).encode())
            file.flush()
            os.fsync(file.fileno())

    def record(self, samples: list[Sample]) -> None:
        self._append(map(asdict, samples))
        self.samples.update({sample.index: sample for sample in samples})
