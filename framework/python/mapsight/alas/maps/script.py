"""What a map's battle script plainly says, read from its syntax: the rest of it is only reported."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator

from mapsight.alas.maps.values import CampaignMap, Class

_ENEMY_CODE = re.compile(r"[0-3][LMCTE]")


class Script:
    """The methods of a class, with those that it inherits from other files of maps, and its file's OVERRIDE."""

    def __init__(self, source: object, override: object = None) -> None:
        self._override = override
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
            if isinstance(node, ast.Assign) and len(node.targets) == 1:
                target, value = node.targets[0], _constant(node.value)
                if isinstance(target, ast.Attribute) and target.attr == attribute and value is not None:
                    yield target.value, value

    def turns_on(self, setting: str, default: bool = False) -> bool:
        """`default` if it leaves the setting alone."""
        values = [value for _, value in self.assignments(setting)]
        return bool(values[-1]) if values else default

    def fixed_sirens(self) -> list[str]:
        return [owner.id for owner, value in self.assignments("is_siren") if value and isinstance(owner, ast.Name)]

    def enemy_layout(self) -> str:
        """A script may copy the enemy cells of a second map, named OVERRIDE, over those of its own."""
        layout = self._override.attributes.get("map_data") if isinstance(self._override, CampaignMap) else None
        return layout if isinstance(layout, str) and self.mentions("OVERRIDE") else ""

    def enemy_order(self) -> tuple[list[str], int]:
        """The codes of the filter in its first battle that has one, and how many enemies that preserves."""
        latest = {definition.name: definition for definition in self._class.definitions}
        for name in sorted((name for name in latest if re.fullmatch(r"battle_[0-9]+", name)), key=lambda n: int(n[7:])):
            for node in ast.walk(latest[name]):
                if isinstance(node, ast.Call) and _is_call(node, "clear_filter_enemy") and node.args:
                    given = _constant(node.args[0])
                    text = given if isinstance(given, str) else self._class.attributes.get("ENEMY_FILTER")
                    counts = [_constant(word.value) for word in node.keywords if word.arg == "preserve"]
                    preserve = counts[0] if counts and isinstance(counts[0], int) else 0
                    return _ENEMY_CODE.findall(text.upper()) if isinstance(text, str) else [], preserve
        return [], 0


def _constant(node: ast.expr) -> object:
    try:
        return ast.literal_eval(node)
    except (ValueError, TypeError):
        return None


def _is_call(node: ast.AST, method: str) -> bool:
    return isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and node.func.attr == method
