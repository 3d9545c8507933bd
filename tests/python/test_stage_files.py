"""A stage's file gets its own helpers, and fresh parameters."""

import signal
import subprocess
import sys
import threading

import mapsight

STAGE = """
import json
import labels
import mapsight
from kit.names import NAME

@mapsight.detector
def read(crops, seen: list[int] = [1]):
    import labels as late
    import kit.names
    assert late is labels and kit.names.NAME == NAME == labels.CODE and json.loads("1") == 1
    assert seen == [1]
    seen.append(2)
    return [(labels.CODE, 1.0)] * len(crops)
"""


def test_each_folder_has_its_own_helpers_and_each_frame_its_own_lists(tmp_path, samples, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    pipelines = {}
    for code in ("wK", "bS"):
        folder = tmp_path / code
        (folder / "kit").mkdir(parents=True)
        (folder / "stage.py").write_text(STAGE)
        (folder / "labels.py").write_text(f"CODE = {code!r}\n")
        (folder / "kit/names.py").write_text("from labels import CODE as NAME\n")
        (folder / "json.py").write_text("raise ImportError('the standard library comes first')\n")
        (folder / "pipeline.yaml").write_text(
            "format: 1\nextends: boards/any\nstages: {d: {use: stage.py:read, in: {cells: cells}}}\n"
        )
        pipelines[code] = mapsight.Pipeline(folder / "pipeline.yaml")
    for code, pipeline in [*pipelines.items()] * 2:
        assert pipeline.run(samples / "training/new.png").view.cell(0, 0).code == code


def test_watch_runs_the_code_that_was_last_saved(tmp_path, samples, scripts):
    (tmp_path / "kit").mkdir()
    (tmp_path / "stage.py").write_text("def (")
    (tmp_path / "labels.py").write_text("CODE = 'wK'")
    (tmp_path / "kit/names.py").write_text("from labels import CODE as NAME\n")
    (tmp_path / "pipeline.yaml").write_text(
        "format: 1\nextends: boards/any\nstages: {d: {use: stage.py:read, in: {cells: cells}}}\n"
    )
    command = [scripts / "mapsight", "run", tmp_path / "pipeline.yaml", samples / "training/new.png", "--watch"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
        deadline = threading.Timer(60, process.kill)
        deadline.start()

        def next_run():
            lines = []
            while (line := process.stdout.readline()) and "watching for changes" not in line:
                lines.append(line)
            return "".join(lines)

        try:
            assert "SyntaxError" in next_run()
            for file, text, expected in [
                ("stage.py", STAGE, "wK wK"),
                ("labels.py", "CODE = 'bS'", "bS bS"),
                ("labels.py", "CODE = ", "SyntaxError"),
                ("labels.py", "CODE = 'wQ'", "wQ wQ"),
            ]:
                (tmp_path / "draft").write_text(text)
                (tmp_path / "draft").replace(tmp_path / file)
                assert expected in next_run()
        finally:
            deadline.cancel()
            process.send_signal(signal.SIGINT)
