"""Measures what a call from Python adds, how threads and --jobs scale, and memory over a long stream.

    build/venv/bin/python tests/bench/python_bench.py [overhead] [recording] [threads] [jobs] [memory]

It runs the installed wheel, as tests/python/run leaves it. `threads` and `jobs` need two idle cores.
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import cv2
import psutil

import mapsight

PACKAGE = Path(mapsight.__file__).parent
SHOT = PACKAGE / "share/mapsight/samples/azurlane/7-2.png"
COMMAND = [PACKAGE / "bin/mapsight", "run", "azurlane/chapter-07", "--map", "7-2", "--format", "json"]
PIPELINE = mapsight.Pipeline("azurlane/chapter-07", map="7-2")
BGR = cv2.imread(str(SHOT))
STREAM_FRAMES = 20_000
ROUNDS = 5


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def pass_milliseconds():
    return 1000 * statistics.median(seconds(lambda: cv2.cvtColor(BGR, cv2.COLOR_BGR2GRAY)) for _ in range(200))


def recording():
    """The processor time that a recording adds to a practice game, which two sequences are shown in turn."""
    game = mapsight.PracticeGame("azurlane/chapter-07", map="7-2")
    pipeline = mapsight.Pipeline("azurlane/chapter-07", map="7-2", play=True)
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "game.rec")
        sequences = [(-1, pipeline.sequence()), (1, pipeline.sequence(recording=file))]
        added = []
        while not game.cleared and len(added) < 1000:
            frame = game.screenshot()
            added.append(0)
            sequences.reverse()
            for sign, sequence in sequences:
                start = time.thread_time()
                action = sequence.run(frame).action
                added[-1] += sign * 1000 * (time.thread_time() - start)
            if action.do == "tap":
                game.tap(action.at)
            elif action.do == "swipe":
                game.swipe(action.at, action.to)
        mean = statistics.mean(added)
        print(f"{len(added)} frames in {file.stat().st_size / 1e3:.0f} kB")
        print(f"{mean:.3f} ms added to each, or {mean / pass_milliseconds():.2f} passes of cv2")


def overhead():
    """The median of a call's wall time less the time that the pipeline itself reports."""
    rgb, rgba = cv2.cvtColor(BGR, cv2.COLOR_BGR2RGB), cv2.cvtColor(BGR, cv2.COLOR_BGR2RGBA)
    sequence = PIPELINE.sequence()
    cases = {
        "BGR": (lambda: PIPELINE.run(BGR), ()),
        "RGB": (lambda: PIPELINE.run(rgb, order="rgb"), ()),
        "RGBA": (lambda: PIPELINE.run(rgba, order="rgb"), ()),
        "BGR in a sequence, with a swipe": (lambda: sequence.run(BGR, swipe=(0, 0)), ()),
        "BGR, reading plan": (lambda: PIPELINE.run(BGR), ("plan",)),
        "BGR, reading board": (lambda: PIPELINE.run(BGR), ("board",)),
        "BGR, reading view": (lambda: PIPELINE.run(BGR), ("view",)),
    }
    one_pass = pass_milliseconds()
    for name, (call, outputs) in cases.items():
        added = statistics.median(milliseconds_added(call, outputs) for _ in range(300))
        print(f"{name}: {added:.3f} ms added, or {added / one_pass:.2f} passes of cv2")


def milliseconds_added(call, outputs):
    start = time.perf_counter()
    result = call()
    for name in outputs:
        _ = result[name]
    return 1000 * (time.perf_counter() - start) - result.timing.pipeline


def speed_up(name, work):
    ratios = [seconds(lambda: work(1)) / seconds(lambda: work(2)) for _ in range(ROUNDS)]
    print(f"{name}: {statistics.median(ratios):.2f} times one ({min(ratios):.2f} to {max(ratios):.2f})")


def threads():
    def work(count):
        with ThreadPoolExecutor(count) as pool:
            list(pool.map(lambda frame: PIPELINE.run(frame).plan, [BGR] * 400))

    speed_up("two threads", work)


def jobs():
    with tempfile.TemporaryDirectory() as folder:
        for number in range(200):
            Path(folder, f"{number}.png").symlink_to(SHOT)
        command = [*COMMAND, folder, "--jobs"]
        speed_up("--jobs 2", lambda count: subprocess.run([*command, str(count)], capture_output=True, check=True))


def print_memory(name, process, frames):
    marks = {STREAM_FRAMES // 20, STREAM_FRAMES // 4, STREAM_FRAMES // 2, STREAM_FRAMES}
    sizes = [f"{process.memory_info().rss / 2**20:.1f} MiB at {n}" for n, _ in enumerate(frames, 1) if n in marks]
    if len(sizes) < len(marks):
        sys.exit(f"{name}: the stream ended early")
    print(f"{name}: {', '.join(sizes)}")


def memory():
    """Resident memory along one game of many frames, through the command line and through Python."""
    command = [*COMMAND, "-", "--raw", "1280x720", "--sequence"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as host:
        # The pipe stays open until the last line is read, so that the host is still there to be measured.
        feeder = threading.Thread(target=lambda: (host.stdin.writelines([BGR] * STREAM_FRAMES), host.stdin.flush()))
        feeder.start()
        print_memory("--raw", psutil.Process(host.pid), zip(range(STREAM_FRAMES), host.stdout, strict=False))
        feeder.join()

    sequence = PIPELINE.sequence()
    results = (sequence.run(BGR.copy()) for _ in range(STREAM_FRAMES))
    print_memory("Python", psutil.Process(), ((result.view, result.board, result.plan) for result in results))


if __name__ == "__main__":
    measures = {measure.__name__: measure for measure in (overhead, recording, threads, jobs, memory)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", choices=[*measures, []], metavar="MEASURE")
    cv2.setNumThreads(1)
    for chosen in parser.parse_args().names or measures:
        measures[chosen]()
