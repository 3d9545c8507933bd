"""Importing a stage's file, and the helper modules beside it.

Python has one module for each name, but two stages may each have a `labels.py`. So every folder of stages becomes a
package, and an `import` in its files looks in that package first.
"""

import builtins
import hashlib
import importlib.util
import site
import sys
import sysconfig
import threading
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import Any

from mapsight.errors import Error

_INSTALLED = (sysconfig.get_path("stdlib"), site.getusersitepackages(), *site.getsitepackages())
_importing = threading.RLock()


def _private_name(kind: str, identity: bytes) -> str:
    return f"mapsight_{kind}_{hashlib.sha256(identity).hexdigest()[:16]}"


def _usual_spec(name: str) -> ModuleSpec | None:
    """What `import name` gives anywhere else."""
    return getattr(sys.modules[name], "__spec__", None) if name in sys.modules else importlib.util.find_spec(name)


class _Folder:
    """A folder's package. It is the finder of that package's modules too, so that each gets its `__import__`."""

    def __init__(self, path: Path) -> None:
        self.path = str(path)
        self.package = _private_name("helpers", bytes(path))
        self.builtins = {**vars(builtins), "__import__": self._import}
        package = sys.modules[self.package] = ModuleType(self.package)
        package.__path__ = [self.path]
        sys.meta_path.insert(0, self)
        if self.path not in sys.path:
            sys.path.append(self.path)  # for imports by name, as when a model is unpickled

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path, target) if name.startswith(self.package + ".") else None
        if spec and isinstance(spec.loader, SourceFileLoader):
            spec.loader = _HelperLoader(name, spec.loader.path, self)
        return spec

    def _import(
        self, name: str, globals: Any = None, locals: Any = None, fromlist: Sequence[str] = (), level: int = 0
    ) -> ModuleType:
        top = name.partition(".")[0]
        beside = PathFinder.find_spec(top, [self.path]) if level == 0 else None
        usual = _usual_spec(top) if beside else None
        if beside is None or (usual and _comes_first(usual, beside)):
            return builtins.__import__(name, globals, locals, fromlist, level)
        module = builtins.__import__(f"{self.package}.{name}", globals, locals, fromlist)
        helper = sys.modules[f"{self.package}.{top}"]
        if usual and beside.origin and usual.origin == beside.origin:
            sys.modules.setdefault(top, helper)  # so that the caller's program shares it
        return module if fromlist else helper


def _comes_first(usual: ModuleSpec, beside: ModuleSpec) -> bool:
    """An installed module does, and so does the helper itself if the caller's program has imported it."""
    places = [usual.origin] if usual.origin else list(usual.submodule_search_locations or ())
    if beside.origin and usual.origin == beside.origin:
        return not isinstance(usual.loader, _HelperLoader) and usual.name in sys.modules
    is_data_folder = beside.origin is None and usual.origin is not None and not isinstance(usual.loader, _HelperLoader)
    return is_data_folder or usual.name in sys.stdlib_module_names or any(p.startswith(_INSTALLED) for p in places)


class _HelperLoader(SourceFileLoader):
    def __init__(self, name: str, path: str, folder: _Folder) -> None:
        super().__init__(name, path)
        self._folder = folder

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__builtins__"] = self._folder.builtins
        super().exec_module(module)


_folders: dict[Path, _Folder] = {}


def import_file(file: Path) -> ModuleType:
    """A file is run again only if its text has changed."""
    if not file.is_file():
        raise Error(f"there is no file {file}")
    source = file.read_bytes()
    name = _private_name("stages", bytes(file) + source)
    with _importing:
        if name not in sys.modules:
            if file.parent not in _folders:
                _folders[file.parent] = _Folder(file.parent)
            module = sys.modules[name] = ModuleType(name)
            vars(module).update(__file__=str(file), __builtins__=_folders[file.parent].builtins)
            try:
                exec(compile(source, file, "exec", dont_inherit=True), vars(module))
            except BaseException:
                del sys.modules[name]
                raise
        return sys.modules[name]
