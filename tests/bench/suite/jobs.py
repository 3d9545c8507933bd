"""Every finished feature, on a usual input and on a large one.

The aims for reading pictures and loading are the project's goals. The others are round figures that only serve to rank
the jobs: a second, or about 5,000 passes, for most that a person waits for.
"""

from . import inputs
from .inputs import KEPT, game, pictures, scaled
from .job import DATA, SAMPLES, Command, Job, Run

SECOND = 5000
CHAPTER = "azurlane/chapter-07"
SHOT = DATA / "azurlane/frames/current-01.png"


def screens(pattern, height, pipeline="azurlane/auto", **more):
    return Run(pipeline, pictures(scaled("azurlane/frames", pattern, height)), **more)


def other_screens(pattern):
    files = pictures(scaled("azurlane/not-maps", pattern, 720))
    return Run(CHAPTER, files, "7-2", {"play": True}, sequence=True)


def walk(name, times=1):
    there = pictures(DATA / "sequences" / name)
    return Run("boards/tiles", [*there, *reversed(there)] * times, settings={"steps": 48}, sequence=True)


def tile_map(height):
    return Run("boards/tiles", pictures(scaled("tilemaps/tuxemon", "01.*", height)))


def route(side):
    ends = {"from": [0, 0], "to": [side - 1, side - 1], "walls": ["Wa"]}
    return Run("boards/route", [inputs.view(side) / "view.json"], settings=ends)


def level(pipeline, side, **settings):
    return Run(f"basefinder/{pipeline}", [inputs.level(side) / "level.tmj"], settings=settings)


def scenario(name):
    file = DATA / f"movingai/{name}.map"
    return Run("basefinder/scenario", [file], inputs={"scenario": file.with_suffix(".map.scen")})


def trained(pipeline, sample, frames):
    reader = inputs.reader(pipeline, f"samples/{sample}/shots") / "pipeline.yaml"
    return Run(reader, [SAMPLES / sample / "new.png"] * frames, sequence=frames > 1)


def hidden_maze(times):
    base, maze = (inputs.tiled(f"basefinder/orbital{part}.png", times) / "tiled.png" for part in ("map", "maze"))
    return Run("basefinder/find-base", [base], settings={"start": [328, 451]}, inputs={"maze": maze})


def replay(frames, *more):
    return Command(["replay", inputs.recorded(frames) / "game.rec", *more])


def report(count):
    files = pictures(DATA / "azurlane/frames")[:count]
    return Command(["run", "azurlane/auto", *files, "--jobs", 1, "--report", "report.html"])


def training(count):
    return Command(["train", "boards/any", inputs.labelled("boards/sudoku", count), "--out", "reader"])


def importing(share):
    return Command(["import-tables", inputs.tables(share), "--out", "chapters"])


def scenes():
    return Run("azurlane/render", sorted(SAMPLES.glob("azurlane/**/*.scene.yaml")), outputs=["draw.picture"])


SUDOKU = ["boards/any", DATA / "boards/sudoku"]
AZUR_LANE = [
    Job("frame 720p", 3.5, lambda: screens("current-*", 720)),
    Job("frame 720p, other interfaces", 3.5, lambda: screens("[!c]*", 720)),
    Job("frame 1440p", 5, lambda: screens("current-*", 1440), ("frame 720p", 4)),
    Job("frame 4K", 9, lambda: screens("current-*", 2160), ("frame 720p", 9)),
    Job("frame, published method", 40, lambda: screens("current-0*", 720, "azurlane/perspective")),
    Job("frame to plan", 5, lambda: Run(CHAPTER, [SAMPLES / "azurlane/7-2.png"], "7-2")),
    Job("raw screencap", 5, lambda: Run("azurlane/auto", [inputs.screencaps(SHOT.relative_to(DATA)) / "screen.raw"])),
    Job("game 7-2", 2.5, lambda: game(CHAPTER, "7-2", 1)),
    Job("game 13-4", 2.5, lambda: game("azurlane/chapter-13", "13-4", 2)),
    Job("game 7-2, recorded", 5, lambda: game(CHAPTER, "7-2", 1, recording=KEPT / "game.rec")),
    Job("battle screen", 1.5, lambda: other_screens("not-map-09.*")),
    Job("screens with no map", 1.5, lambda: other_screens("*")),
    Job("loading a chapter", 15, lambda: Run(CHAPTER, map="7-2")),
    Job("loading a large chapter", 15, lambda: Run("azurlane/chapter-14")),
    Job("plan from a board file", 3, lambda: Run("azurlane/plan", [SAMPLES / "azurlane/10-3.board.yaml"])),
    Job("drawing a scene", 100, scenes),
    Job("replay, 150 frames", SECOND, lambda: replay(150)),
    Job("replay, 1,500 frames", 10 * SECOND, lambda: replay(1500), ("replay, 150 frames", 10)),
    Job("timeline, 150 frames", SECOND, lambda: replay(150, "--report", "game.html")),
    Job("import, a tenth", SECOND, lambda: importing(10)),
    Job("import, all tables", 10 * SECOND, lambda: importing(1), ("import, a tenth", 10)),
    Job("report, 5 frames", SECOND, lambda: report(5)),
    Job("report, 50 frames", 10 * SECOND, lambda: report(50), ("report, 5 frames", 10)),
    Job("why", SECOND, lambda: Command(["why", "azurlane/auto", SHOT, "B2", "--code", "MY"])),
    Job("check", SECOND, lambda: Command(["check", CHAPTER])),
    Job("simulate", SECOND, lambda: Command(["simulate", CHAPTER, "--seeds", 20])),
    Job("practice", 10 * SECOND, lambda: Command(["practice", CHAPTER, "--map", "7-2"])),
]
BOARDS = [
    Job("board, puzzles", 100, lambda: Run("boards/any", pictures(DATA / "boards/puzzles"))),
    Job("board, photographs", 100, lambda: Run("boards/any", pictures(DATA / "boards/sudoku")[::4])),
    Job("trained board", 150, lambda: trained("boards/any", "training", 1)),
    Job("trained board, in a sequence", 15, lambda: trained("boards/any", "training", 50)),
    Job("training, 6 pictures", 10 * SECOND, lambda: training(6)),
    Job("training, 60 pictures", 30 * SECOND, lambda: training(60), ("training, 6 pictures", 10)),
    Job("eval, 66 pictures", 3 * SECOND, lambda: Command(["eval", *SUDOKU])),
    Job("label, 66 pictures", 3 * SECOND, lambda: Command(["label", *SUDOKU, "--out", "label.html"])),
]
TILES = [
    Job("tile maps", 100, lambda: Run("boards/tiles", pictures(DATA / "tilemaps")[::3])),
    Job("tile map, 480 high", 100, lambda: tile_map(480)),
    Job("tile map, 1,440 high", 300, lambda: tile_map(1440), ("tile map, 480 high", 9)),
    Job("trained tile map", 150, lambda: trained("boards/tiles", "tiles", 1)),
    Job("walk, dungeon", 8, lambda: walk("dungeon")),
    Job("walk, ten times as long", 8, lambda: walk("dungeon", 10), ("walk, dungeon", 1)),
    Job("walk, town", 8, lambda: walk("pokemon-emerald")),
    Job("route, 15 squared", 10, lambda: route(15)),
    Job("route, 47 squared", 100, lambda: route(47), ("route, 15 squared", 10)),
]
LEVELS = [
    Job("level check, 100 squared", 100, lambda: level("check", 100, bases="spawn")),
    Job("level check, 316 squared", 1000, lambda: level("check", 316, bases="spawn"), ("level check, 100 squared", 10)),
    Job("balance, 100 squared", 500, lambda: level("balance", 100, bases="spawn")),
    Job("balance, 316 squared", SECOND, lambda: level("balance", 316, bases="spawn"), ("balance, 100 squared", 10)),
    Job("fair bases, 100 squared", SECOND, lambda: level("fair", 100)),
    Job("fair bases, 316 squared", 2 * SECOND, lambda: level("fair", 316), ("fair bases, 100 squared", 10)),
    Job("hidden maze", 100, lambda: hidden_maze(1)),
    Job("hidden maze, 9 times", 900, lambda: hidden_maze(3), ("hidden maze", 9)),
    Job("scenario, brc202d", 250, lambda: scenario("brc202d")),
    Job("scenario, random512", SECOND, lambda: scenario("random512-10-0")),
]
JOBS = [*AZUR_LANE, *BOARDS, *TILES, *LEVELS]
