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
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from mapsight.errors import Error

_INSTALLED = (sysconfig.get_path("stdlib"), site.getusersitepackages(), *site.getsitepackages())
_importing = threading.RLock()
before_reading: list[Callable[[Path], object]] = []  # each is told of every file, as --watch needs


def _source_of(file: Path) -> bytes | None:
    for tell in before_reading:
        tell(file)
    return file.read_bytes() if file.is_file() else None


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
        self.helpers: dict[Path, bytes | None] = {}  # the text that each had when it was imported
        self._start_package()
        sys.meta_path.insert(0, self)
        if self.path not in sys.path:
            sys.path.append(self.path)  # for imports by name, as when a model is unpickled

    def _start_package(self) -> None:
        package = sys.modules[self.package] = ModuleType(self.package)
        package.__path__ = [self.path]

    def forget_if_edited(self) -> None:
        """Forgets all the folder's modules if a helper has changed, since any of them may hold a name from it."""
        if all(_source_of(file) == source for file, source in self.helpers.copy().items()):
            return
        for name, module in sys.modules.copy().items():
            ours = type(module) is ModuleType and vars(module).get("__builtins__") is self.builtins
            if ours or name.startswith(self.package):
                del sys.modules[name]
        self.helpers.clear()
        self._start_package()
        importlib.invalidate_caches()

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

    def get_code(self, fullname: str) -> CodeType:
        """From the text itself, since cached bytecode misses an edit of the same size within a second."""
        source = self._folder.helpers[Path(self.path)] = _source_of(Path(self.path))
        return compile(source or b"", self.path, "exec", dont_inherit=True)

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__builtins__"] = self._folder.builtins
        super().exec_module(module)


_folders: dict[Path, _Folder] = {}


def import_file(file: Path) -> ModuleType:
    """A file is run again only if its text has changed, or that of a helper beside it."""
    source = _source_of(file)
    if source is None:
        raise Error(f"there is no file {file}")
    name = _private_name("stages", bytes(file) + source)
    with _importing:
        if file.parent not in _folders:
            _folders[file.parent] = _Folder(file.parent)
        _folders[file.parent].forget_if_edited()
        if name not in sys.modules:
            module = sys.modules[name] = ModuleType(name)
            vars(module).update(__file__=str(file), __builtins__=_folders[file.parent].builtins)
            try:
                exec(compile(source, file, "exec", dont_inherit=True), vars(module))
            except BaseException:
                del sys.modules[name]
                raise
        return sys.modules[name]
