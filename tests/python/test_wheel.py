"""What installing the wheel gives."""

import importlib.metadata
import json
import subprocess
import sys

import pytest

import mapsight


def python(*arguments, **options):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, check=False, **options)


def test_there_is_one_version(cli):
    assert mapsight.__version__ == importlib.metadata.version("mapsight")
    assert mapsight.__version__ in cli("--version").stdout
    assert python("-m", "mapsight", "--version").stdout == cli("--version").stdout


def test_the_command_reads_a_pipe_and_gives_the_hosts_status(cli, shot_file):
    with shot_file.open("rb") as picture:
        done = cli("run", "azurlane/auto", "-", "--format", "json", stdin=picture)
    assert (done.returncode, json.loads(done.stdout)["outputs"]["view"]["columns"]) == (0, 8)
    assert cli("run", "azurlane/auto", "missing.png").returncode == 1
    assert cli("run", "missing.yaml").returncode == 2


@pytest.mark.parametrize("imports", ["cv2, mapsight", "mapsight, cv2"])
def test_it_lives_beside_the_opencv_of_pypi(imports, shot_file):
    script = f"""
import sys, {imports}
cv2.setNumThreads(3)
pipeline = mapsight.Pipeline("azurlane/auto")
assert pipeline.run(sys.argv[1]).view == pipeline.run(cv2.imread(sys.argv[1])).view
print(cv2.getNumThreads())
"""
    done = python("-c", script, shot_file)
    assert (done.returncode, done.stdout, done.stderr) == (0, "3\n", "")


def test_python_exits_cleanly_while_a_daemon_thread_runs(shot_file):
    script = """
import sys, threading, cv2, mapsight
pipeline, frame, running = mapsight.Pipeline("azurlane/auto"), cv2.imread(sys.argv[1]), threading.Event()
def watch():
    while pipeline.run(frame):
        running.set()
threading.Thread(target=watch, daemon=True).start()
running.wait()
"""
    done = python("-c", script, shot_file, timeout=120)
    assert (done.returncode, done.stderr) == (0, "")


def test_a_type_checker_sees_the_types(tmp_path):
    (tmp_path / "bot.py").write_text(
        "import mapsight\n"
        'result = mapsight.Pipeline("azurlane/auto").sequence().run("a.png", swipe=(1, 2))\n'
        "left: bool = result.view.edges.left\n"
        "cell: int = result.plan.clicks[0].cell\n"
    )
    printed = python("-m", "mypy", "--strict", "bot.py", cwd=tmp_path).stdout
    assert printed.startswith("bot.py:4: error: Incompatible types") and "Found 1 error" in printed
