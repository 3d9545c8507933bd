"""A stage's file gets its own helpers, and fresh parameters."""

import sys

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
