"""Reports what is left of a map file once all that mapsight can use has been read."""

from mapsight.alas.maps.fields import Fields
from mapsight.alas.maps.report import Loss, MapReport
from mapsight.alas.maps.values import CampaignMap, Class

_OBSTACLES = ("wall_data", "portal_data", "fortress_data", "land_based_data", "maze_data", "bouncing_enemy_data")
# Tuning is known by a part of its name. Any other is a setting with no counterpart.
_TUNING = (
    "homo_", "_lines", "mid_diff", "_point_range", "point_x_range", "coincident", "detection_backend", "grid_image",
    "boss_icon", "red_border", "camera_", "grid_center", "swipe_predict",
)  # fmt: skip


def _kind_of(name: str) -> Loss:
    return Loss.TUNING if any(part in name.lower() for part in _TUNING) else Loss.SETTING


def report_unread(fields: Fields, report: MapReport) -> None:
    for name in fields.unread():
        if name in _OBSTACLES:
            report.add(Loss.DATA, f"{name}: no setting turns it on, so Alas ignores it too")
        else:
            report.add(_kind_of(name), name)


def report_code(campaign_map: CampaignMap, config: object, campaign: object, report: MapReport) -> None:
    for line in campaign_map.touched_at:
        report.add(Loss.CODE, f"line {line}, which uses MAP")
    if isinstance(config, Class):
        for base in config.unknown_bases:
            report.add(Loss.DATA, f"Config: the settings of its base {base} cannot be found")
        for method in config.methods:
            report.add(Loss.CODE, f"Config.{method}")
    elif config is not None:
        report.add(Loss.DATA, "Config: its settings cannot be found")
    if isinstance(campaign, Class):
        for method in campaign.methods:
            report.add(Loss.CODE, method)
        for name in campaign.attributes:
            if name not in ("MAP", "ENEMY_FILTER"):
                report.add(Loss.SETTING, name)
