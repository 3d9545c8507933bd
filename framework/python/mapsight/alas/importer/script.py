"""What a map's battle script plainly says, read from its syntax: the rest of it is only reported."""

import ast
import re
from collections.abc import Iterator

from mapsight.alas.importer.values import Class

_ENEMY_CODE = re.compile(r"[0-3][LMCTE]")


class Script:
    """The methods of a class, with those that it inherits from other files of maps."""

    def __init__(self, source: object) -> None:
        self._class = source if isinstance(source, Class) else Class()

    def _nodes(self, *methods: str) -> Iterator[ast.AST]:
        for definition in self._class.definitions:
            if not methods or definition.name in methods:
                yield from ast.walk(definition)

    def mentions(self, name: str) -> bool:
        return any(name == getattr(node, "id", None) or name == getattr(node, "attr", None) for node in self._nodes())

    def calls(self, name: str) -> bool:
        """Whether one of its battles calls a method."""
        battles = (definition for definition in self._class.definitions if definition.name.startswith("battle_"))
        return any(_is_call(node, name) for definition in battles for node in ast.walk(definition))

    def assignments(self, attribute: str) -> Iterator[tuple[ast.expr, object]]:
        """Each `owner.attribute = constant` that is made as the map is entered, the last one last."""
        for node in self._nodes("map_data_init", "handle_clear_mode_config_cover"):
            match node:
                case ast.Assign([ast.Attribute(owner, name)], ast.Constant(value)) if name == attribute:
                    yield owner, value

    def turns_on(self, setting: str) -> bool | None:
        """None if it leaves the setting alone."""
        values = [value for _, value in self.assignments(setting)]
        return bool(values[-1]) if values else None

    def fixed_sirens(self) -> list[str]:
        return [owner.id for owner, value in self.assignments("is_siren") if value and isinstance(owner, ast.Name)]

    def enemy_order(self) -> tuple[list[str], int]:
        """The codes of the filter in its first battle that has one, and how many enemies that preserves."""
        latest = {definition.name: definition for definition in self._class.definitions}
        for name in sorted((name for name in latest if re.fullmatch(r"battle_[0-9]+", name)), key=lambda n: int(n[7:])):
            for node in ast.walk(latest[name]):
                if isinstance(node, ast.Call) and _is_call(node, "clear_filter_enemy") and node.args:
                    given = getattr(node.args[0], "value", None)
                    text = given if isinstance(given, str) else self._class.attributes.get("ENEMY_FILTER")
                    counts = [getattr(word.value, "value", 0) for word in node.keywords if word.arg == "preserve"]
                    preserve = counts[0] if counts and isinstance(counts[0], int) else 0
                    return _ENEMY_CODE.findall(text.upper()) if isinstance(text, str) else [], preserve
        return [], 0


def _is_call(node: ast.AST, method: str) -> bool:
    return isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and node.func.attr == method
