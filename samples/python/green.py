"""A detector in Python. Try it with: mapsight run samples/python/pipeline.yaml samples/azurlane/7-2.png"""

from typing import Annotated

import numpy as np
from numpy.typing import NDArray

import mapsight


@mapsight.detector(size=(16, 16), order="rgb")
def green(
    crops: NDArray[np.uint8], share: Annotated[float, "How much of a cell must be green."] = 0.3
) -> list[tuple[str, float] | None]:
    """Finds the cells that are largely green."""
    shares = (crops.argmax(axis=3) == 1).mean(axis=(1, 2))
    return [("GR", 1.0) if found >= share else None for found in shares]
