"""Loading a pipeline, and running it on frames that are independent or that follow one another."""

import functools
import os
import threading
import warnings
from collections.abc import Iterable, Mapping
from typing import NoReturn

from mapsight import _native
from mapsight._arguments import FilePath, Order, Source, absolute, folders, native_order, native_source, to_yaml
from mapsight._recipe import Recipe, fingerprint, reload
from mapsight._stage_calls import raise_if_interrupted
from mapsight.errors import Diagnostic, PipelineError, PipelineWarning, StageError
from mapsight.result import Result


def check(file: FilePath, *, plugin_path: FilePath | Iterable[FilePath] = ()) -> list[Diagnostic]:
    """Checks a pipeline or a fragment under every map. Returns the warnings, or raises PipelineError."""
    return _native.check(os.fspath(file), folders(plugin_path))


class Pipeline:
    """A checked pipeline. It never changes, any number of threads may run it at once, and it pickles.

    `file` is a path, or a shipped pipeline's name such as "azurlane/auto". `map`, `settings` and `plugin_path` are
    --map, --set and --plugin-path; any other keyword is a setting too. `order` is that of the colours in arrays.
    """

    def __init__(
        self,
        file: FilePath,
        *,
        map: str | None = None,
        order: Order = "bgr",
        settings: Mapping[str, object] | None = None,
        plugin_path: FilePath | Iterable[FilePath] = (),
        **more_settings: object,
    ) -> None:
        self._order = native_order(order)
        self._recipe = Recipe(
            absolute(file) if os.path.isfile(file) else os.fspath(file),
            None if map is None else str(map),
            tuple(f"{key}={to_yaml(value)}" for key, value in {**(settings or {}), **more_settings}.items()),
            tuple(folders(plugin_path)),
        )
        self._native = self._recipe.load()
        self._fingerprint = fingerprint(self._native)
        for warning in self._native.warnings:
            warnings.warn(str(warning), PipelineWarning, stacklevel=2)

    @property
    def inputs(self) -> dict[str, str]:
        """The type, such as "image" or "file", of each input by its name."""
        return dict(self._native.inputs)

    @functools.cached_property
    def _types(self) -> dict[str, str]:
        return self.inputs

    @property
    def outputs(self) -> list[str]:
        return self._native.outputs

    @property
    def maps(self) -> list[str]:
        return self._native.maps

    def run(
        self,
        source: "Source | None" = None,
        /,
        *,
        order: Order | None = None,
        inputs: Mapping[str, Source] | None = None,
        outputs: str | Iterable[str] = (),
        files: bool = False,
        **values: object,
    ) -> Result:
        """Runs once, without the GIL.

        `source` feeds the first input, and `inputs` any by name: an array, a path, or a file's bytes. An input that is
        a view, a board or evidence also takes an earlier result, or its JSON as dictionaries and lists. `outputs`
        limits the run to those outputs or stages. `files` also computes the pipeline's files. Any other keyword is a
        value for this frame alone, such as goal="D6".
        """
        return self._run(None, source, order, inputs, outputs, files, values)

    def sequence(self, *, recording: FilePath | None = None) -> "Sequence":
        """Starts a game. Each frame is written to the file `recording`, if one is given, for `mapsight replay`."""
        return Sequence(self, recording=recording)

    def _run(
        self,
        sequence: _native.Sequence | None,
        source: "Source | None",
        order: Order | None,
        inputs: Mapping[str, Source] | None,
        outputs: str | Iterable[str],
        files: bool,
        values: Mapping[str, object],
    ) -> Result:
        fed = {name: native_source(given, self._types.get(name)) for name, given in inputs.items()} if inputs else {}
        if source is not None:
            first = next(iter(self._types), None)
            if first is None or first in fed:
                raise PipelineError(f'the input "{first}" is given twice' if first else "the pipeline takes no input")
            fed = {first: native_source(source, self._types[first]), **fed}
        colours = self._order if order is None else native_order(order)
        wanted = [outputs] if isinstance(outputs, str) else list(outputs)
        run = _native.run(self._native, sequence, fed, colours, to_yaml(values) if values else "", wanted, bool(files))
        if run.status == "error":
            raise_if_interrupted()
            raise StageError(run.reason, run.stopped_at)
        label = next(iter(fed.values()), "")
        return Result(run, label if isinstance(label, str) else "", colours)

    def __getstate__(self) -> tuple[Recipe, str, str]:
        return self._recipe, self._fingerprint, self._order.name

    def __setstate__(self, state: tuple[Recipe, str, str]) -> None:
        self._recipe, self._fingerprint, order = state
        self._order = _native.Order[order]
        self._native = reload(self._recipe, self._fingerprint)

    def __repr__(self) -> str:
        chosen = f", map={self._recipe.map!r}" if self._recipe.map else ""
        return f"Pipeline({self._recipe.file!r}{chosen})"


class Sequence:
    """Consecutive frames of one game, and what lasts between them, such as the board.

    A frame that gives no result, or raises, changes nothing but this: its `swipe`, `moved` and `battles` are held,
    and count with the next frame that gives one. Calls from several threads take turns.
    """

    def __init__(self, pipeline: Pipeline, *, recording: FilePath | None = None) -> None:
        self.pipeline = pipeline
        self._native = _native.Sequence(pipeline._native)
        self._turn = threading.Lock()
        if recording is not None:
            self._native.record(absolute(recording))

    def run(
        self,
        source: "Source | None" = None,
        /,
        *,
        order: Order | None = None,
        inputs: Mapping[str, Source] | None = None,
        outputs: str | Iterable[str] = (),
        files: bool = False,
        **values: object,
    ) -> Result:
        """As Pipeline.run, on the next frame. Values tell what was done since the last: swipe=(dx, dy), moved="D3"."""
        with self._turn:
            return self.pipeline._run(self._native, source, order, inputs, outputs, files, values)

    def save(self, output: str, file: FilePath) -> bool:
        """Writes a lasting output, such as "board", and the held values. False if there is neither."""
        with self._turn:
            return self._native.save(output, os.fspath(file))

    def restore(self, output: str, file: FilePath) -> None:
        """Reads a file that `save` wrote, so that the next frame carries on from it."""
        with self._turn:
            self._native.restore(output, os.fspath(file))

    def reset(self) -> None:
        """Forgets every earlier frame."""
        with self._turn:
            self._native.reset()

    def __reduce__(self) -> NoReturn:
        raise TypeError("a Sequence does not pickle; pickle its pipeline, and carry the board with save and restore")
