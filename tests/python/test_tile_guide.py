"""The guide to tile games, from its screenshots to its bot."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

GUIDE = Path(__file__).parents[2] / "docs/guides/tile-game.md"


def test_the_guide_prints_what_it_says_and_its_bot_gets_out(samples, scripts, tmp_path):
    shutil.copytree(samples / "tiles", tmp_path, dirs_exist_ok=True)
    guide = GUIDE.read_text()
    (bot,) = re.findall(r"```python\n(.*?)```", guide, flags=re.DOTALL)
    assert (tmp_path / "bot.py").read_text().endswith(bot)
    steps = re.findall(r"```console\n\$ (.*?)\n(.*?)```", guide, flags=re.DOTALL)
    assert len(steps) == 6
    for command, shown in steps:
        name, *arguments = shlex.split(command)
        program = {"mapsight": scripts / name, "python": sys.executable}.get(name, name)
        done = subprocess.run(
            [program, *arguments], cwd=tmp_path, capture_output=True, text=True, check=True, timeout=300
        )
        assert re.fullmatch(re.escape(shown).replace("\\.\\.\\.\\\n", ".*"), done.stdout, flags=re.DOTALL), done.stdout
