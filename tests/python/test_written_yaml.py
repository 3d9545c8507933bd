"""Names that the package writes as YAML read back the same."""

import textwrap

import pytest

import mapsight
from mapsight.alas.importer.chapter import _dump


@pytest.mark.parametrize("name", ["<<", "08", "1e3", "null", "---", "a\x85b", "a\u2028b", "\xa0a\t", "ship 🚢"])
def test_an_imported_map_keeps_its_name(pipeline_file, name):
    maps = textwrap.indent(_dump({name: {"board": {"layout": "SP MB\n"}}}), "  ")
    assert mapsight.Pipeline(pipeline_file("extends: azurlane/campaign\nmaps:\n" + maps), map=name).maps == [name]
