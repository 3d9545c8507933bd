"""Threads, pickling and Dask."""

import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from distributed import Client, LocalCluster

import mapsight


def test_two_threads_are_in_one_pipeline_at_once(probe):
    with ThreadPoolExecutor(2) as pool:
        assert all(pool.map(probe("meet").run, [np.zeros((1, 1, 3), np.uint8)] * 2))


def test_threads_agree(chapter, shot):
    with ThreadPoolExecutor(4) as pool:
        assert set(map(str, pool.map(chapter.run, [shot] * 16))) == {str(chapter.run(shot))}


def test_a_pipeline_pickles_with_its_options(pipeline_file, shot, monkeypatch):
    file = pipeline_file("extends: azurlane/chapter-07")
    monkeypatch.chdir(file.parent)
    pickled = pickle.dumps(mapsight.Pipeline(file.name, map="7-2", order="rgb", goal="F1", clear=True))
    monkeypatch.chdir("/")
    result = pickle.loads(pickled).run(shot[..., ::-1])
    assert (result.board.map, result.board.code("F1"), result.board.ambush) == ("7-2", "2M", False)
    assert result.plan.goal == "F1"


def test_a_pipeline_whose_files_differ_is_refused(pipeline_file):
    pipeline_file("extends: azurlane/auto", "base.yaml")
    pickled = pickle.dumps(mapsight.Pipeline(pipeline_file("extends: base.yaml")))
    pipeline_file("extends: azurlane/perspective", "base.yaml")
    with pytest.raises(mapsight.PipelineError, match="not the one that was pickled"):
        pickle.loads(pickled)


def test_a_result_pickles_without_its_frame(chapter, shot):
    result = chapter.run(shot)
    pickled = pickle.dumps(result)
    assert len(pickled) < shot.nbytes / 20
    copy = pickle.loads(pickle.dumps(pickle.loads(pickled)))
    assert (copy.view, copy.board, copy.plan) == (result.view, result.board, result.plan)
    assert (str(copy), copy.to_json(), copy.timing) == (str(result), result.to_json(), result.timing)
    with pytest.raises(mapsight.Error, match="pickled"):
        copy.draw(shot)


def test_an_archive_runs_on_a_cluster_of_two_processes(samples, tmp_path):
    pipeline = mapsight.Pipeline("azurlane/auto")
    files = [samples / "azurlane/7-2.png", *sorted((samples / "azurlane/sweep").glob("*.png"))]
    cluster = LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None)
    with cluster, Client(cluster) as client:
        for worker in client.nthreads():
            results = client.gather(client.map(pipeline.run, files, workers=[worker], pure=False))
            assert [result.view for result in results] == [pipeline.run(file).view for file in files]
        assert len(client.nthreads()) == 2
        assert isinstance(client.submit(pipeline.run, tmp_path / "missing.png").exception(), mapsight.Error)
