"""What the packages are built from is fetched and compiled once, and kept outside the checkout."""

import hashlib
import os
import shutil
import subprocess
from collections.abc import Callable, Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "mapsight"


def run(*command: object, cwd: Path | None = None, env: Mapping[str, str] | None = None, stdin: str = "") -> str:
    """Gives a command's output, which is shown only if the command fails."""
    words = [str(word) for word in command]
    done = subprocess.run(
        words, input=stdin, cwd=cwd, env={**os.environ, **(env or {})}, capture_output=True, text=True, errors="replace", check=False
    )
    if done.returncode != 0:
        raise SystemExit(f"{done.stdout[-20000:]}{done.stderr[-20000:]}\nThis command failed: {' '.join(words)}")
    return done.stdout


def cached(name: str, recipe: object, make: Callable[[Path], object]) -> Path:
    """The folder that `make` fills. It is made again if its recipe changes, or if making it was cut short."""
    folder = CACHE / name
    stamp = CACHE / f"{name}.recipe"
    digest = hashlib.sha256(repr(recipe).encode()).hexdigest()
    if not (folder.is_dir() and stamp.exists() and stamp.read_text() == digest):
        print(f"Preparing {folder}", flush=True)
        stamp.unlink(missing_ok=True)
        shutil.rmtree(folder, ignore_errors=True)
        folder.parent.mkdir(parents=True, exist_ok=True)
        make(folder)
        stamp.write_text(digest)
    return folder
