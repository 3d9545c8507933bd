import json
import signal
import subprocess
from pathlib import Path

FRAME = 4 * 3 * 3


def test_standard_input_is_one_picture(host, probe, flat):
    (result,) = host.results(probe, "-", stdin=Path(flat("a.png", 9)).read_bytes())
    assert (result["input"], result["outputs"]["x"]) == ("-", 9)
    assert "standard input: is empty" in host("run", probe, "-", status=1).stderr


def test_each_raw_frame_is_answered_before_the_next_is_sent(host, probe):
    with host.start("run", probe, "-", "--raw", "4x3", "--format", "json", "--jobs", 3) as process:
        for level in range(1, 20):
            process.stdin.write(bytes([level]) * FRAME)
            result = json.loads(process.stdout.readline())
            assert (result["frame"], result["outputs"]["x"]) == (level, level)
    assert process.returncode == 0


def test_a_partial_frame_is_an_error_of_its_own(host, probe):
    whole, part = host.results(probe, "-", "--raw", "4x3", stdin=b"\1" * (FRAME + 5), status=1)
    assert whole["status"] == "ok"
    assert "ended 5 bytes into a frame of 36" in part["reason"]


def test_ctrl_c_ends_a_waiting_stream_and_its_files_are_written(host, probe):
    with host.start("run", probe, "-", "--raw", "4x3", "--format", "json", "--trace", "trace.json") as process:
        process.stdin.write(b"\1" * (FRAME + 5))
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert process.wait(timeout=60) == 130
        assert process.stdout.read() == b""
    assert json.loads(Path("trace.json").read_text())["traceEvents"]


def test_a_closed_pipe_ends_it_quietly(host, probe):
    with host.start("run", probe, "-", "--raw", "4x3") as process:
        process.stdout.close()
        process.stdin.write(b"\1" * FRAME)
        assert process.wait(timeout=60) == 0
        assert process.stderr.read() == b""


def test_a_closed_pipe_keeps_the_trace_and_an_earlier_failure(host, probe):
    with host.start("run", probe, "-", "--raw", "4x3", "--trace", "trace.json") as process:
        process.stdout.close()
        process.stdin.write(b"\0" * FRAME)  # black, which gives no result
        assert process.wait(timeout=60) == 1
    assert "level" in Path("trace.json").read_text()


def test_a_full_disk_under_standard_output_is_an_error(host, probe, flat):
    with open("/dev/full", "wb") as full:
        done = subprocess.run(
            [host.program, "run", probe, flat("a.png", 1)], stdout=full, stderr=subprocess.PIPE, check=False
        )
    assert done.returncode == 1
    assert b"No space left" in done.stderr
