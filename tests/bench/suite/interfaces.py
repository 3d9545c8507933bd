"""Times a job through each interface that users call. Times are processor time, and the least of some rounds."""

import contextlib
import dataclasses
import json
import os
import statistics
import subprocess
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path

import cv2

import mapsight

from .inputs import screencap
from .job import ROOT, Command

TIMER = ROOT / "build/tests/timer"
ROUNDS = 5
PATIENCE = 3000  # ms, after which no new round begins


@dataclass
class Measure:
    milliseconds: float  # the mean over the inputs
    allowance: float = 0  # passes that the interface may add to the job's aim
    megabytes: float | None = None
    note: str = ""
    stages: dict[str, float] = field(default_factory=dict)  # ms


def least_time(work, rounds=ROUNDS):
    """`work` gives its own time in ms."""
    times = [work()]
    while len(times) < rounds and sum(times) < PATIENCE:
        times.append(work())
    return min(times)


def milliseconds_of(work):
    start = time.process_time()
    work()
    return 1000 * (time.process_time() - start)


def run_timer(job):
    with tempfile.NamedTemporaryFile("w", suffix=".json") as file:
        json.dump({**dataclasses.asdict(job), "rounds": ROUNDS}, file, default=str)
        file.flush()
        return json.loads(subprocess.run([TIMER, file.name], check=True, stdout=subprocess.PIPE).stdout)


def through_cpp(job):
    times = run_timer(job)
    frames = times["frames"]
    stages = {name: sum(each) / len(frames) for name, each in times["stages"].items()}
    note = f"{times['results']} of {len(frames)} gave a result" if times["results"] < len(job.files) else ""
    if not job.files:
        note = f"a process's first load, with that of the plugins, takes {times['first_load']:.1f} ms"
    return Measure(statistics.mean(frames), note=note, stages=stages)


def is_on_pictures(job):
    return bool(job.files) and job.files[0].suffix in {".png", ".jpg", ".bmp"}


def through_python(job):
    """The time includes making the first output into Python's objects."""

    def load():
        return mapsight.Pipeline(job.pipeline, map=job.map, settings=job.settings)

    if not job.files:
        return Measure(least_time(lambda: milliseconds_of(load)), 1)
    pipeline = load()
    decoded = {file: cv2.imread(str(file)) for file in set(job.files) if is_on_pictures(job)}

    def one_round():
        if job.recording:
            job.recording.unlink(missing_ok=True)
        runner = pipeline.sequence(recording=job.recording) if job.sequence else pipeline
        for file, values in zip(job.files, job.values or [{}] * len(job.files), strict=True):
            result = runner.run(decoded.get(file, file), inputs=job.inputs, outputs=job.outputs, **values)
            with contextlib.suppress(mapsight.NoResultError):
                _ = result["action" if job.settings.get("play") else (job.outputs or pipeline.outputs)[0]]

    return Measure(least_time(lambda: milliseconds_of(one_round)) / len(job.files), 1)


def run_process(host, words, feed=()):
    """Gives the processor time in ms, and the most memory in MB."""
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as log:
        # A child's peak memory starts at that of its parent, so GNU time stands between.
        command = ["/usr/bin/time", "--quiet", "--format=%M", "--output=peak", host, *map(str, words)]
        child = subprocess.Popen(command, cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=log)
        with contextlib.suppress(BrokenPipeError), child.stdin:
            child.stdin.writelines(feed)
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode not in {0, 1}:  # 1 is for an input with no result
            log.seek(0)
            raise subprocess.SubprocessError(log.read().decode())
        return 1000 * (usage.ru_utime + usage.ru_stime), int(Path(folder, "peak").read_text()) / 1024


def time_process(host, words, feed=(), rounds=ROUNDS):
    peaks = []

    def once():
        milliseconds, megabytes = run_process(host, words, feed)
        peaks.append(megabytes)
        return milliseconds

    return least_time(once, rounds), min(peaks)


def words_of(job):
    settings = [word for key, value in job.settings.items() for word in ("--set", f"{key}={json.dumps(value)}")]
    others = [word for name, file in job.inputs.items() for word in ("--input", f"{name}={file}")]
    others += [word for name in job.outputs for word in ("--output", name)]
    return ["run", job.pipeline, *(["--map", job.map] if job.map else []), *settings, *others]


def through_stream(job, host):
    """What each frame after the first adds: raw frames or screencaps on a pipe, and a line of JSON for each."""
    if not is_on_pictures(job) or len(job.files) == 1:
        return None
    decoded = {file: cv2.imread(str(file)) for file in set(job.files)}
    words = [*words_of(job), "-", "--format", "json", "--jobs", 1, *["--sequence"] * job.sequence]
    if len(shapes := {picture.shape for picture in decoded.values()}) == 1:
        words += ["--raw", "{1}x{0}".format(*shapes.pop())]
        feed = [decoded[file] for file in job.files]
    else:
        feed = [screencap(decoded[file]) for file in job.files]
    with tempfile.NamedTemporaryFile("w") as values:
        values.writelines(json.dumps(one) + "\n" for one in job.values)
        values.flush()
        words += ["--values", values.name] * bool(job.values) + ["--recording", "game.rec"] * bool(job.recording)
        first, _ = time_process(host, words, feed[:1])
        whole, megabytes = time_process(host, words, feed)
    megapixels = statistics.mean(picture.size for picture in decoded.values()) / 3e6
    return Measure((whole - first) / (len(feed) - 1), 1 + 4 * megapixels, megabytes)


def through_command(job, host):
    """One process for one input, from its start to its printed result."""
    if isinstance(job, Command):
        milliseconds, megabytes = time_process(host, job.words)
        return Measure(milliseconds, megabytes=megabytes)
    if job.sequence or not job.files:
        return None
    milliseconds, megabytes = time_process(host, [*words_of(job), job.files[0]], rounds=3 * ROUNDS)
    if not is_on_pictures(job):
        return Measure(milliseconds, 75, megabytes)
    decoding = least_time(lambda: milliseconds_of(lambda: cv2.imread(str(job.files[0]))))
    megapixels = cv2.imread(str(job.files[0])).size / 3e6
    return Measure(milliseconds, 100 * max(megapixels, 1), megabytes, f"{milliseconds / decoding:.2f} x cv2.imread")
