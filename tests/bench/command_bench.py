"""Times a whole command against decoding its PNG, in one run.

build/venv/bin/python tests/bench/command_bench.py mapsight-1.0.0-linux-x64/bin/mapsight screenshot.png
"""

import statistics
import subprocess
import sys
import time

import cv2

ROUNDS = 40


def milliseconds(work):
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)


def main(program, picture):
    cv2.setNumThreads(0)
    command = [program, "run", "azurlane/chapter-07", "--map", "7-2", picture]
    jobs = (lambda: cv2.imread(picture), lambda: subprocess.run(command, check=True, capture_output=True))
    rounds = [[milliseconds(job) for job in jobs] for _ in range(ROUNDS)]
    decoding, whole = (statistics.median(times) for times in zip(*rounds, strict=True))
    print(f"decoding {decoding:.1f} ms, the whole command {whole:.1f} ms: {whole / decoding:.2f} times as long")


if __name__ == "__main__":
    main(*sys.argv[1:])
