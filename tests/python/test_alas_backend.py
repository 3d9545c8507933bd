"""The back ends, in a stand-in for the few names of Alas's that they meet."""

import ast
import sys
from types import SimpleNamespace

import numpy as np
import pytest

import mapsight
from mapsight.alas import Backend, PipedBackend, _single_file

WHOLE_SCREEN = SimpleNamespace(DETECTING_AREA=(123, 55, 1280, 720))


@pytest.fixture(params=[Backend, PipedBackend])
def make(request, scripts, monkeypatch):
    monkeypatch.setenv("PATH", str(scripts), prepend=":")
    return request.param


def edges(backend):
    return backend.left_edge, backend.right_edge, backend.lower_edge, backend.upper_edge


def test_corners_come_row_by_row(make, shot):
    backend = make(WHOLE_SCREEN)
    backend.load(shot[..., ::-1])
    cells = dict(backend.generate())
    top_left, top_right, bottom_right, bottom_left = (
        mapsight.Pipeline("azurlane/alas").run(shot).view.cell(3, 2).corners
    )
    assert cells[3, 2].tolist() == [list(corner) for corner in (top_left, top_right, bottom_left, bottom_right)]


def test_the_lower_edge_is_the_top_of_the_screen(make, samples):
    backend = make(WHOLE_SCREEN)
    read = mapsight.Pipeline("azurlane/auto", order="rgb").run
    backend.load(read(samples / "azurlane/sweep/1.png", outputs="screenshot")["screenshot"])
    assert edges(backend) == (True, False, True, False)
    backend.load(read(samples / "azurlane/sweep/3.png", outputs="screenshot")["screenshot"])
    assert edges(backend) == (False, True, False, True)


def test_a_border_whose_cells_alas_would_drop_is_not_in_sight(make, shot):
    whole, narrow = make(WHOLE_SCREEN), make(SimpleNamespace(DETECTING_AREA=(400, 55, 1280, 720)))
    whole.load(shot[..., ::-1])
    narrow.load(shot[..., ::-1])
    assert whole.left_edge and not narrow.left_edge
    assert min(corners[:, 0].min() for _, corners in narrow.generate()) > 394


def test_no_map_raises_alass_own_error(make, shot, monkeypatch):
    class MapDetectionError(Exception):
        pass

    monkeypatch.setitem(sys.modules, "module.exception", SimpleNamespace(MapDetectionError=MapDetectionError))
    backend = make(WHOLE_SCREEN)
    backend.load(shot[..., ::-1])
    with pytest.raises(MapDetectionError):
        backend.load(np.zeros((100, 100, 3), np.uint8))
    assert not any(edges(backend)) and not list(backend.generate())
    backend.load(shot[..., ::-1])
    assert backend.left_edge


def test_install_takes_the_default_and_leaves_named_back_ends(make, shot, monkeypatch):
    class View:
        config = WHOLE_SCREEN

        def detector_set_backend(self, name=""):
            self.backend = name

        def load(self, image):
            self.backend.load(np.zeros_like(image))

    monkeypatch.setitem(sys.modules, "module.map_detection.view", SimpleNamespace(View=View))
    make.install()
    view = View()
    view.detector_set_backend()
    assert isinstance(view.backend, make) and view.backend.config is WHOLE_SCREEN
    view.load(shot[..., ::-1])
    assert view.backend.left_edge, "it sees the screenshot from before the view masks it"
    view.detector_set_backend("homography")
    assert view.backend == "homography"


def test_a_host_that_ends_is_an_error(scripts, shot):
    with pytest.raises(RuntimeError, match="status 2"):
        PipedBackend(pipeline="missing.yaml", command=str(scripts / "mapsight")).load(shot)


def test_the_piped_back_end_can_be_copied_into_python_3_7():
    tree = ast.parse(_single_file.source(), feature_version=(3, 7))
    imports = [ast.unparse(node) for node in ast.walk(tree) if isinstance(node, ast.Import | ast.ImportFrom)]
    assert imports and not any("mapsight" in line for line in imports)
