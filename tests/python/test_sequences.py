"""A sequence keeps the board, and takes what the bot did."""

import pickle

import numpy as np
import pytest

import mapsight

ENEMIES = {"A3": "1L", "H4": "3M", "C5": "2L", "D8": "2C"}  # no one view shows them all


@pytest.fixture(scope="module")
def pipeline():
    return mapsight.Pipeline("azurlane/chapter-11", map="11-4")


@pytest.fixture
def sweep(samples):
    return sorted((samples / "azurlane/sweep").glob("*.png"))


def enemies(board):
    return {cell: board.code(cell) for cell in board.find(*ENEMIES.values())}


def test_views_merge_until_it_is_reset(pipeline, sweep):
    sequence = pipeline.sequence()
    boards = [sequence.run(frame).board for frame in sweep]
    assert enemies(boards[-1]) == ENEMIES != enemies(boards[0])
    sequence.reset()
    assert sequence.run(sweep[-1]).board == pipeline.run(sweep[-1]).board != boards[-1]


def test_a_frame_that_fails_changes_nothing(pipeline, sweep):
    plain, disturbed = pipeline.sequence(), pipeline.sequence()
    plain.run(sweep[0])
    disturbed.run(sweep[0])
    assert not disturbed.run(np.zeros((720, 1280, 3), np.uint8))
    with pytest.raises(mapsight.Error):
        disturbed.run(b"no picture")
    assert disturbed.run(sweep[1]).board == plain.run(sweep[1]).board


def test_an_ignored_swipe_shows(pipeline, sweep):
    sequence = pipeline.sequence()
    sequence.run(sweep[0])
    assert sequence.run(sweep[0], swipe=(-400, np.float32(-60))).board.camera.swipe_ignored
    camera = sequence.run(sweep[1], swipe=(-400, -60)).board.camera
    assert not camera.swipe_ignored
    assert camera.shift == pytest.approx((3.2, 0.6), abs=0.1)


def test_a_move_that_the_picture_does_not_show_is_reported_and_not_counted(pipeline, sweep):
    sequence = pipeline.sequence()
    assert sequence.run(sweep[0]).board.moves == 0
    board = sequence.run(sweep[0], moved="E5").board
    assert (board.moves, board.move_ignored.goal) == (0, "E5")


def test_a_restarted_bot_carries_on(pipeline, sweep, tmp_path):
    first, second = pipeline.sequence(), pipeline.sequence()
    assert not first.save("board", tmp_path / "board.json")
    first.run(sweep[0])
    first.run(sweep[1])
    assert first.save("board", tmp_path / "board.json")
    second.restore("board", tmp_path / "board.json")
    assert enemies(second.run(sweep[2]).board) == ENEMIES
    with pytest.raises(TypeError, match="save and restore"):
        pickle.dumps(first)


def test_a_swipe_passed_with_a_frame_that_fails_counts_with_the_next(pipeline, sweep, tmp_path):
    plain, disturbed, restarted = (pipeline.sequence() for _ in range(3))
    plain.run(sweep[0])
    disturbed.run(sweep[0])
    assert not disturbed.run(np.zeros((720, 1280, 3), np.uint8), swipe=(-300, 0))
    with pytest.raises(mapsight.Error):
        disturbed.run(b"no picture", swipe=(-100, -60))
    disturbed.save("board", tmp_path / "game.json")
    restarted.restore("board", tmp_path / "game.json")
    expected = plain.run(sweep[1], swipe=(-400, -60)).board
    assert disturbed.run(sweep[1]).board == expected
    assert restarted.run(sweep[1], swipe=(-100, -60)).board == expected
