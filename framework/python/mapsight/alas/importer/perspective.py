"""From Alas's settings for the perspective method to the parameters of azurlane/grid/perspective.yaml."""

from collections.abc import Callable

from mapsight.alas.maps.fields import Fields, many, mapping, number, pair, refusal, whole

# Alas replaces the whole dictionary, so a key that it leaves out gets the value that turns that test off.
_PEAK_TESTS_OFF = {"height": [0, 255], "width": None, "prominence": 0, "distance": 1, "wlen": None}
_MOST = {"height": 255, "width": 10000}  # to SciPy, one number in place of a range is its lower end
# Alas gives places from the screen's corner. Ours are from its centre, the distant point's from the vanishing point.
_CENTRE_X, _CENTRE_Y = 640, 360


def _peaks(value: object) -> dict[str, object]:
    given = mapping(value)
    if not given.keys() <= _PEAK_TESTS_OFF.keys():
        raise refusal(value, "some of " + ", ".join(_PEAK_TESTS_OFF))
    return {key: _peak_test(key, given[key]) if key in given else off for key, off in _PEAK_TESTS_OFF.items()}


def _peak_test(key: str, value: object) -> object:
    if key not in _MOST:
        return number(value)
    return pair(number)(value) if isinstance(value, tuple) else [number(value), _MOST[key]]


def _vanishing_range(value: object) -> dict[str, object]:
    across, down = pair(pair(number))(value)
    return {"x": [x - _CENTRE_X for x in across], "y": [y - _CENTRE_Y for y in down]}


def _distant_range(value: object) -> dict[str, object]:
    return {"distance": sorted(_CENTRE_X - x for ends in many(pair(number))(value) for x in ends)}


# A setting, the stages that it goes to, and their parameters from its value.
_SETTINGS: list[tuple[str, tuple[str, ...], Callable[[object], dict[str, object]]]] = [
    ("INTERNAL_LINES_FIND_PEAKS_PARAMETERS", ("inner_peaks",), _peaks),
    ("EDGE_LINES_FIND_PEAKS_PARAMETERS", ("border_peaks",), _peaks),
    ("INTERNAL_LINES_HOUGHLINES_THRESHOLD", ("inner_hough",), lambda value: {"threshold": whole(value)}),
    ("EDGE_LINES_HOUGHLINES_THRESHOLD", ("border_hough",), lambda value: {"threshold": whole(value)}),
    ("VERTICAL_LINES_THETA_THRESHOLD", ("inner_hough", "border_hough"), lambda value: {"tilt": number(value)}),
    ("VANISH_POINT_RANGE", ("vanishing",), _vanishing_range),
    ("DISTANCE_POINT_X_RANGE", ("distant",), _distant_range),
    ("MID_DIFF_RANGE_V", ("cleansed",), lambda value: {"column_pitch": pair(number)(value)}),
    ("MID_DIFF_RANGE_H", ("cleansed",), lambda value: {"row_pitch": pair(number)(value)}),
]


def perspective_parameters(config: Fields) -> dict[str, dict[str, object]]:
    """By stage, for the settings that a map changes."""
    stages: dict[str, dict[str, object]] = {}
    for name, targets, convert in _SETTINGS:
        if config.changed(name) and (parameters := config.get(name, convert)):
            for stage in targets:
                stages.setdefault(stage, {}).update(parameters)
    return stages
