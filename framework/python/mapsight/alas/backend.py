"""The detection back end that runs in Alas's own process."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from mapsight.alas.detector import GRID_STAGE, PIPELINE, Detector
from mapsight.pipeline import Pipeline


class Backend(Detector):
    """`config` is Alas's. Of `pipeline`, only the stages that find the grid are run."""

    def __init__(self, config: Any = None, pipeline: Pipeline | str = PIPELINE) -> None:
        super().__init__(config)
        self.pipeline = pipeline if isinstance(pipeline, Pipeline) else Pipeline(pipeline)

    def _find_grid(self, rgb: NDArray[np.uint8]) -> dict[str, Any]:
        result = self.pipeline.run(rgb, order="rgb", outputs=GRID_STAGE)
        if not result:
            raise self._no_map(result.reason)
        grid: dict[str, Any] = result[GRID_STAGE]
        return grid
