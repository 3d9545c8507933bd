"""How a pipeline is loaded again in another process."""

import functools
import hashlib
from dataclasses import dataclass

from mapsight import _native
from mapsight.errors import PipelineError


@dataclass(frozen=True)
class Recipe:
    file: str  # an absolute path, or a shipped pipeline's name
    map: str | None
    settings: tuple[str, ...]  # KEY=YAML
    plugin_path: tuple[str, ...]

    def load(self) -> _native.Pipeline:
        return _native.load(self.file, self.map, list(self.settings), list(self.plugin_path))


def fingerprint(pipeline: _native.Pipeline) -> str:
    """Differs if any of the pipeline's files does, or mapsight's version."""
    digest = hashlib.sha256(_native.version.encode())
    for source in pipeline.sources:
        digest.update(source.read_bytes())
    return digest.hexdigest()


# Dask unpickles a function for every task, and loading takes longer than a frame does.
@functools.lru_cache(maxsize=32)
def reload(recipe: Recipe, expected: str) -> _native.Pipeline:
    pipeline = recipe.load()
    if fingerprint(pipeline) != expected:
        raise PipelineError(
            f"{recipe.file}: this pipeline is not the one that was pickled: it, a file that it extends, "
            "or the version of mapsight differs"
        )
    return pipeline
