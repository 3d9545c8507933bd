import subprocess
import sys
from pathlib import Path

import cv2
import pytest

import mapsight

PACKAGE = Path(mapsight.__file__).parent


@pytest.fixture(scope="session")
def samples():
    return PACKAGE / "share/mapsight/samples"


@pytest.fixture(scope="session")
def shot_file(samples):
    return samples / "azurlane/7-2.png"


@pytest.fixture
def shot(shot_file):
    """Map 7-2, as BGR."""
    return cv2.imread(str(shot_file))


@pytest.fixture(scope="session")
def chapter():
    return mapsight.Pipeline("azurlane/chapter-07", map="7-2")


@pytest.fixture(scope="session")
def scripts():
    return Path(sys.executable).parent


@pytest.fixture(scope="session")
def cli(scripts):
    def run(*arguments, program="mapsight", **options):
        return subprocess.run([scripts / program, *arguments], capture_output=True, text=True, check=False, **options)

    return run


@pytest.fixture
def pipeline_file(tmp_path):
    def write(text, name="pipeline.yaml"):
        (tmp_path / name).write_text("format: 1\n" + text)
        return tmp_path / name

    return write


@pytest.fixture(scope="session")
def probe_folder(tmp_path_factory):
    """A plugin built against what the wheel carries."""
    build = tmp_path_factory.mktemp("probe")
    settings = [f"-DCMAKE_PREFIX_PATH={PACKAGE}", "-DCMAKE_BUILD_TYPE=None"]
    subprocess.run(["cmake", "-S", Path(__file__).with_name("probe"), "-B", build, *settings], check=True)
    subprocess.run(["cmake", "--build", build], check=True)
    return build


@pytest.fixture
def probe(pipeline_file, probe_folder):
    def load(stage, wires="", output="it"):
        text = f"inputs: {{a: image}}\nstages: {{it: {{use: probe.{stage}, in: {{image: a, {wires}}}}}}}\n"
        return mapsight.Pipeline(pipeline_file(text + f"outputs: {{out: {output}}}"), plugin_path=probe_folder)

    return load
