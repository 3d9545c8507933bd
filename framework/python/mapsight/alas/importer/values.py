"""The values that Alas's map files are made of, found without running them."""

import ast
import operator
from collections.abc import Callable

from mapsight.alas.maps.values import CampaignMap, Unknown

_ARITHMETIC: dict[type[ast.operator], Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}
_LARGEST = 1e15  # keeps repeated squaring from filling memory


def evaluate(node: ast.expr, look_up: Callable[[str], object]) -> object:
    """Literals, names, arithmetic, and the calls that make a map. Lists become tuples. The rest is Unknown."""

    def value_of(part: ast.expr) -> object:
        return evaluate(part, look_up)

    found: object = Unknown(node.lineno)
    match node:
        case ast.Constant(constant):
            found = constant
        case ast.Name(name):
            found = look_up(name)
        case ast.Tuple(items) | ast.List(items):
            found = tuple(map(value_of, items))
        case ast.Dict(keys, items) if all(isinstance(key, ast.Constant) for key in keys):
            found = {value_of(key): value_of(item) for key, item in zip(keys, items, strict=True) if key}
        case ast.UnaryOp(ast.USub(), operand):
            found = _calculate(operator.sub, 0, value_of(operand), node)
        case ast.BinOp(left, sign, right) if type(sign) in _ARITHMETIC:
            found = _calculate(_ARITHMETIC[type(sign)], value_of(left), value_of(right), node)
        case ast.Call(ast.Name("CampaignMap")):
            found = CampaignMap()
        case ast.Call(ast.Attribute(ast.Name("copy"), "copy" | "deepcopy"), [argument]):
            if isinstance(original := value_of(argument), CampaignMap):
                found = CampaignMap(dict(original.attributes))
    return found


def _calculate(operation: Callable[[float, float], float], left: object, right: object, node: ast.expr) -> object:
    if not isinstance(left, int | float) or not isinstance(right, int | float):
        return Unknown(node.lineno)
    if max(abs(left), abs(right)) > _LARGEST or (operation is operator.truediv and right == 0):
        return Unknown(node.lineno)
    return operation(left, right)
