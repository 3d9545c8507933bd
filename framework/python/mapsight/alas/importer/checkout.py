"""The names that the Python files of a checkout define, read from their syntax trees."""

import ast
import warnings
from collections import ChainMap
from collections.abc import Mapping
from pathlib import Path

from mapsight.alas.importer.values import evaluate
from mapsight.alas.maps.fields import UnreadableError
from mapsight.alas.maps.values import CampaignMap, Class, Unknown

Names = dict[str, object]


class Checkout:
    def __init__(self, root: Path) -> None:
        self.root = root
        self._modules: dict[Path, Names] = {}

    def names_in(self, file: Path) -> Names:
        """Raises UnreadableError."""
        if file not in self._modules:
            names = self._modules[file] = {}  # a file that imports itself finds what it has defined so far
            try:
                with warnings.catch_warnings():
                    warnings.simplefilter("ignore")  # of escapes that Python frowns on
                    statements = ast.parse(file.read_bytes(), file.name).body
                for statement in statements:
                    self._read(statement, names, file)
            except (SyntaxError, ValueError, OSError, RecursionError, MemoryError) as fault:
                del self._modules[file]
                raise UnreadableError(f"it cannot be parsed: {fault}") from None
        return self._modules[file]

    def _read(self, statement: ast.stmt, names: Names, file: Path) -> None:
        match statement:
            case ast.ImportFrom():
                self._import(statement, names, file)
            case ast.ClassDef(name):
                names[name] = _read_class(statement, names)
            case ast.Assign([ast.Tuple(cells)], ast.Call(ast.Attribute(_, "flatten"))):
                # A1, B1, ... = MAP.flatten() names each cell after itself.
                names.update({cell.id: cell.id for cell in cells if isinstance(cell, ast.Name)})
            case ast.Assign([ast.Attribute(ast.Name(owner), attribute)], value):
                if isinstance(target := names.get(owner), CampaignMap | Class):
                    target.attributes[attribute] = _value(value, names)
            case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, ast.expr() as value):
                names[name] = _value(value, names)
            case ast.Expr(ast.Call(ast.Attribute(ast.Name(owner), "ignore_prediction" as method), [cell], keywords)):
                if isinstance(target := names.get(owner), CampaignMap):
                    call = {"cell": _value(cell, names)} | {
                        str(word.arg): _value(word.value, names) for word in keywords
                    }
                    earlier = target.attributes.get(method)
                    target.attributes[method] = (*(earlier if isinstance(earlier, tuple) else ()), call)
            case ast.FunctionDef():
                pass
            case _:
                _doubt(statement, names)

    def _import(self, statement: ast.ImportFrom, names: Names, file: Path) -> None:
        folder = file.parents[min(statement.level, len(file.parents)) - 1] if statement.level else self.root
        source = folder.joinpath(*(statement.module or "__init__").split(".")).with_suffix(".py")
        theirs: Names = {}
        if source.is_relative_to(self.root / "campaign") and source.is_file():
            try:
                theirs = self.names_in(source)
            except UnreadableError:
                theirs = {}  # it is reported in its own turn, and its names as unknown
        for alias in statement.names:
            if alias.name == "*":
                names.update(theirs)
            else:
                names[alias.asname or alias.name] = theirs.get(alias.name, Unknown(statement.lineno))


def _value(node: ast.expr, names: Mapping[str, object]) -> object:
    return evaluate(node, lambda name: names.get(name, Unknown(node.lineno)))


def _doubt(statement: ast.stmt, names: Names) -> None:
    """Marks what a statement that is not understood may have changed."""
    for node in ast.walk(statement):
        if isinstance(node, ast.Name):
            if isinstance(node.ctx, ast.Store):
                names[node.id] = Unknown(statement.lineno)
            elif isinstance(named := names.get(node.id), CampaignMap):
                named.touched_at.append(statement.lineno)


def _read_class(definition: ast.ClassDef, names: Names) -> Class:
    made = Class()
    for node in reversed(definition.bases):
        if isinstance(base := _value(node, names), Class):
            made.attributes |= base.attributes
            made.methods = list(dict.fromkeys(made.methods + base.methods))
            made.definitions = list(dict.fromkeys(made.definitions + base.definitions))
            made.unknown_bases = list(dict.fromkeys(made.unknown_bases + base.unknown_bases))
        elif ast.unparse(node) != "object":
            made.unknown_bases.append(ast.unparse(node))
    for statement in definition.body:
        match statement:
            case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, ast.expr() as value):
                made.attributes[name] = _value(value, ChainMap(made.attributes, names))
            case ast.FunctionDef(name):
                made.methods.append(name)
                made.definitions.append(statement)
            case _:
                _doubt(statement, made.attributes)
    return made
