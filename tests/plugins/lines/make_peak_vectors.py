"""Writes peak_vectors.txt: signals, conditions, and the peaks that scipy.signal.find_peaks gives for them."""

from pathlib import Path

import numpy as np
import scipy
from scipy.ndimage import gaussian_filter1d
from scipy.signal import find_peaks

CASES = 120


def make_signal(random: np.random.Generator) -> np.ndarray:
    """Noise of some smoothness, with samples repeated so that there are flat tops of many lengths."""
    smoothness = random.choice([0.3, 1, 3])
    noise = gaussian_filter1d(random.normal(size=random.integers(3, 130)), smoothness)
    levels = np.clip(128 + 70 * np.sqrt(smoothness) * noise, 0, 255).astype(int)
    return np.repeat(levels, random.choice([1, 2, 3, 4, 5, 8], len(levels), p=[0.75] + 5 * [0.05]))


def has_ties(signal: np.ndarray, distance: int) -> bool:
    """Whether two equal peaks are too close together, so that SciPy's choice depends on its sort."""
    peaks = find_peaks(signal)[0]
    return any(signal[a] == signal[b] for a in peaks for b in peaks if 0 < b - a < distance)


def make_case(random: np.random.Generator) -> list[str]:
    distance = int(random.choice([1, 3, 8, 17, 35, 50]))
    while has_ties(signal := make_signal(random), distance):
        pass
    height = [(0, 255), (100, 200), (150, 222)][random.integers(3)]
    prominence = int(random.choice([0, 10, 40]))
    width = [None, (0.9, 10), (2, 4.5), (3, 100)][random.integers(4)]
    wlen = [None, None, 2, 7, 20, 45][random.integers(6)]
    peaks = find_peaks(signal, height=height, distance=distance, prominence=prominence, width=width, wlen=wlen)[0]
    conditions = [*height, distance, prominence, *(width or (0, 0)), wlen or 0]
    return [" ".join(str(number) for number in row) for row in (conditions, signal, [len(peaks), *peaks])]


def main() -> None:
    random = np.random.default_rng(1)
    heading = (
        f"# By make_peak_vectors.py with SciPy {scipy.__version__}. Three lines a case: height (2), distance, "
        "prominence, width (2) and wlen, with 0 for none; the signal; the count and places of the peaks."
    )
    lines = [heading, *(line for _ in range(CASES) for line in make_case(random))]
    Path(__file__).with_name("peak_vectors.txt").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
