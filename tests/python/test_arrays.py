"""Every way of holding a picture gives the stages the same pixels."""

import gc
import weakref

import cv2
import numpy as np
import pytest
from numpy.testing import assert_array_equal

import mapsight

# Views or copies with the same values, and other strides.
LAYOUTS = {
    "packed": lambda a: a,
    "cut from a larger picture": lambda a: np.pad(a, ((2, 1), (3, 5), (0, 0)))[2:-1, 3:-5],
    "bottom up": lambda a: a[::-1].copy()[::-1],
    "mirrored": lambda a: a[:, ::-1].copy()[:, ::-1],
    "channels backwards": lambda a: a[..., ::-1].copy()[..., ::-1],
    "a byte after each pixel": lambda a: np.pad(a, ((0, 0), (0, 0), (0, 1)))[..., :-1],
    "a byte before each pixel": lambda a: np.pad(a, ((0, 0), (0, 0), (1, 0)))[..., 1:],
    "backwards past a byte": lambda a: np.pad(a[..., ::-1], ((0, 0), (0, 0), (0, 1)))[..., -2::-1],
    "every other pixel": lambda a: a.repeat(2, 0).repeat(2, 1)[::2, ::2],
    "planes": lambda a: a.transpose(2, 0, 1).copy().transpose(1, 2, 0),
    "column by column": np.asfortranarray,
    "read only": lambda a: np.frombuffer(a.tobytes(), np.uint8).reshape(a.shape),
    "memoryview": memoryview,
}


@pytest.fixture
def echo(pipeline_file):
    return mapsight.Pipeline(pipeline_file("inputs: {a: {type: image, alpha: true}}\noutputs: {a: a}"))


def noise(*shape):
    return np.random.default_rng(0).integers(0, 256, shape, np.uint8)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_any_strides(echo, layout):
    for shape in (9, 37, 3), (9, 37, 4), (1, 5, 3), (5, 1, 4), (1, 1, 3):
        pixels = noise(*shape)
        for order in "bgr", "rgb":
            assert_array_equal(echo.run(LAYOUTS[layout](pixels), order=order)["a"], pixels)


def test_stages_see_bgr_whatever_the_order(pipeline_file):
    file = pipeline_file("inputs: {a: image}\nfiles: {a.png: a}")
    bgr = noise(4, 6, 3)
    for order, pixels in ("bgr", bgr), ("rgb", bgr[..., ::-1]), ("rgb", cv2.cvtColor(bgr, cv2.COLOR_BGR2RGBA)):
        saved = mapsight.Pipeline(file, order=order).run(pixels, files=True).files["a.png"]
        assert_array_equal(cv2.imdecode(np.frombuffer(saved, np.uint8), cv2.IMREAD_UNCHANGED), bgr)


def test_grey_and_broadcast(echo):
    grey = noise(4, 6)
    for given in grey, grey[..., None], np.broadcast_to(grey[..., None], (4, 6, 3)):
        assert_array_equal(echo.run(given)["a"], np.dstack([grey] * 3))
    one_row = np.broadcast_to(noise(1, 6, 3), (4, 6, 3))
    assert_array_equal(echo.run(one_row)["a"], one_row)


@pytest.mark.parametrize("layout", ["packed", "cut from a larger picture"])
def test_bgr_is_not_copied(echo, layout):
    pixels = LAYOUTS[layout](noise(4, 6, 3))
    result = echo.run(pixels)
    pixels[:] = 7
    assert (result["a"] == 7).all()


def test_an_array_lives_as_long_as_an_output_shows_it_and_no_longer(echo, chapter, shot):
    for pipeline, shown in (echo, True), (chapter, False):
        frame = shot.copy()
        alive = weakref.ref(frame)
        result = pipeline.run(frame)
        del frame
        gc.collect()
        assert (alive() is not None) == shown
        del result
        gc.collect()
        assert alive() is None


def test_a_sequence_keeps_its_own_copy_of_a_reused_buffer(probe):
    sequence = probe("delay", "previous: it.kept", "it.result").sequence()
    buffer = np.full((2, 2, 3), 1, np.uint8)
    sequence.run(buffer)
    buffer[:] = 2
    assert (sequence.run(buffer)["out"] == 1).all()


@pytest.mark.parametrize(
    ("array", "message"),
    [
        (np.zeros((4, 4, 3), np.float32), "uint8"),
        (np.zeros((4, 4, 3), np.int8), "uint8"),
        (np.zeros((3, 20, 30), np.uint8), r"shape \(3, 20, 30\)"),
        (np.zeros(12, np.uint8), r"shape \(12\)"),
        (np.zeros((1, 4, 4, 3), np.uint8), r"shape \(1, 4, 4, 3\)"),
        (np.zeros((0, 4, 3), np.uint8), "no pixel"),
        (np.broadcast_to(np.uint8(0), (30000, 30000, 3)), "past the limit"),
    ],
)
def test_an_array_that_is_no_picture_is_refused(echo, array, message):
    with pytest.raises(mapsight.Error, match=message):
        echo.run(array)


def test_other_arguments_are_refused(echo):
    with pytest.raises(TypeError, match="not list"):
        echo.run([[1, 2], [3, 4]])
    with pytest.raises(ValueError, match="cannot be a path"):
        echo.run("a\0b")
    with pytest.raises(ValueError, match="hsv"):
        echo.run(noise(2, 2, 3), order="hsv")
