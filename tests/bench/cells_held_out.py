"""Score cell reading with each source of the reference screenshots left out of a refit of the rules' thresholds.

    python3 tests/bench/cells_held_out.py build/bin/mapsight ../shared

The detectors run once. Thresholds are fitted on their evidence with a small model of `classify.fuse`, and the frames
left out are then read by mapsight itself. docs/figures.md says what this does and does not hold out.
"""

import csv
import json
import runpy
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import yaml

PIPELINES = Path(__file__).resolve().parents[2] / "pipelines/azurlane"
VIEW = yaml.safe_load((PIPELINES / "cells.yaml").read_text(encoding="utf-8"))["stages"]["view"]["with"]
STEPS = [step / 20 for step in range(1, 21)]
SAME_MARK_OVERLAP = 0.25  # as in fusion.cpp
NO_AREA = [0, 0, 0, 0]
# Land has no labels here, and nor has doubt.
OBJECT_RULES = {name: rule for name, rule in VIEW["rules"].items() if rule["code"] not in ("++", "--", "??")}
CONDITIONS = ("all", "any", "none", "nowhere", "in_front")

Place = tuple[int, int]


def run(program: str, layer: dict, pictures: list[Path]) -> dict[str, dict]:
    """The results of auto.yaml with `layer` on top, by file name."""
    with tempfile.NamedTemporaryFile("w", suffix=".yaml", encoding="utf-8") as file:
        yaml.safe_dump({"format": 1, "extends": str(PIPELINES / "auto.yaml"), **layer}, file, sort_keys=False)
        file.flush()
        command = [program, "run", file.name, *pictures, "--format", "json", "--jobs", "1"]
        done = subprocess.run(command, check=False, capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    return {Path(result["input"]).name: result for result in map(json.loads, done.stdout.splitlines())}


def same_mark(a: list[float], b: list[float]) -> bool:
    width, height = (max(0, min(a[i] + a[i + 2], b[i] + b[i + 2]) - max(a[i], b[i])) for i in (0, 1))
    return width * height > SAME_MARK_OVERLAP * (a[2] * a[3] + b[2] * b[3] - width * height)


def meets(rule: dict, seen: dict[str, dict]) -> bool:
    def present(key: str) -> Iterator[bool]:
        return (cue in seen and seen[cue]["score"] >= least for cue, least in rule.get(key, {}).items())

    return all(present("all")) and ("any" not in rule or any(present("any"))) and not any(present("none"))


class Frame:
    """One screenshot's evidence and labels. Sizes and hulls are left aside: no rule's threshold decides them."""

    def __init__(self, label: dict, outputs: dict, scorer: dict) -> None:
        cells = scorer["place"](label, outputs["view"]["cells"])
        self.covered = {(cell["col"], cell["row"]) for cell in cells.values() if cell["hidden"]}
        self.seen: dict[Place, dict] = {}
        for stage in outputs.keys() - {"view"}:
            for sighting in outputs[stage]:
                cue = f"{stage}.{sighting['cue']}" if stage == "terrain" else stage
                self.seen.setdefault((sighting["col"], sighting["row"]), {})[cue] = sighting
        for (col, row), seen in self.seen.items():
            if meets({"any": VIEW["occlusion"]["by"]}, self.seen.get((col, row + 1), {})):
                for cue in seen.keys() & VIEW["occlusion"]["gains"].keys():
                    seen[cue]["score"] = min(1, seen[cue]["score"] * VIEW["occlusion"]["gains"][cue])
        self.truth = {
            (cells[tile]["col"], cells[tile]["row"]): "0E" if code[0].isdigit() else code
            for tile in label["required"] + label["outer"]
            if tile in cells and tile not in label["unsure"] and (code := label["objects"].get(tile, "--")) != "OT"
        }

    def candidates(self, rule: dict) -> list[Place]:
        if "nowhere" in rule and any(meets({"any": rule["nowhere"]}, seen) for seen in self.seen.values()):
            return []
        found = [place for place, seen in self.seen.items() if meets(rule, seen)]
        if "in_front" in rule:
            nearer = {"any": rule["in_front"]}
            found = [(col, row) for col, row in found if meets(nearer, self.seen.get((col, row + 1), {}))]
        cues = {**rule.get("all", {}), **rule.get("any", {})}

        def strength(place: Place) -> float:
            return sum(sighting["score"] for cue, sighting in self.seen[place].items() if cue in cues)

        return sorted(found, key=(lambda place: place[1]) if rule.get("exposed") else strength, reverse=True)

    def faults(self, rules: list[dict], candidates: list[list[Place]]) -> int:
        codes: dict[Place, str] = {}
        hidden, claimed = set(self.covered), []
        for rule, places in zip(rules, candidates, strict=True):
            unread = [place for place in places if place not in codes]
            for col, row in [] if rule.get("pick") == "sole" and len(unread) > 1 else unread:
                seen = {
                    cue: sighting
                    for cue, sighting in self.seen[col, row].items()
                    if not any(same_mark(mark, sighting.get("area", NO_AREA)) for mark in claimed)
                }
                taken = "pick" in rule and rule["code"] in codes.values()
                if taken or (rule.get("exposed") and (col, row) in hidden) or not meets(rule, seen):
                    continue
                if not rule.get("shares"):  # a fleet that shares a cell leaves its code to the hostile
                    codes[col, row] = rule["code"]
                    hidden |= {(col, row - 1 - back) for back in range(VIEW["hides"].get(rule["code"], 0))}
                claimed += [seen[cue]["area"] for cue in rule.get("claims", []) if cue in seen]
        return sum(codes.get(place, "--") != code for place, code in self.truth.items())


def refit(frames: list[Frame]) -> dict[str, dict]:
    """Moves each threshold in turn to the middle of the steps that give the fewest faults."""
    named = json.loads(json.dumps(OBJECT_RULES))  # the round trip unties what YAML anchors share
    rules = sorted(named.values(), key=lambda rule: -rule["priority"])
    candidates = {frame: [frame.candidates(rule) for rule in rules] for frame in frames}
    known: dict[tuple, int] = {}

    def faults(index: int) -> int:
        total = 0
        for frame, places in candidates.items():
            places[index] = frame.candidates(rules[index])
            key = (frame, *map(tuple, places))
            if key not in known:
                known[key] = frame.faults(rules, places)
            total += known[key]
        return total

    for index, rule in enumerate(rules):
        for cues, cue in [(rule[key], cue) for key in CONDITIONS for cue in rule.get(key, {})]:
            counts = {}
            for step in STEPS:
                cues[cue] = step
                counts[step] = faults(index)
            best = [step for step in STEPS if counts[step] == min(counts.values())]
            cues[cue] = best[len(best) // 2]
            faults(index)
    return named


def main(program: str, shared: Path) -> None:
    data = shared / "data/azurlane"
    scorer = runpy.run_path(str(shared / "bin/score"))
    labels = json.loads((data / "labels.json").read_text(encoding="utf-8"))["frames"]
    labels = {label["file"]: label for label in labels if label["score_objects"]}
    with (data / "SOURCES.tsv").open(encoding="utf-8") as table:
        source = {Path(row["file"]).name: row["GitHub repository"] for row in csv.DictReader(table, delimiter="\t")}

    cues = {cue for rule in OBJECT_RULES.values() for key in (*CONDITIONS, "claims") for cue in rule.get(key, [])}
    stages = {cue.split(".")[0] for cue in cues}
    # With no rules, only the HUD hides a cell.
    bare = {
        "stages": {"view": {"with": {"rules": dict.fromkeys(VIEW["rules"])}}},
        "outputs": {stage: stage for stage in stages},
    }
    evidence = run(program, bare, [data / "frames" / name for name in labels])
    frames = {name: Frame(label, evidence[name]["outputs"], scorer) for name, label in labels.items()}

    results = {}
    for left_out in sorted({source[name] for name in labels}):
        rules = refit([frame for name, frame in frames.items() if source[name] != left_out])
        pictures = [data / "frames" / name for name in labels if source[name] == left_out]
        results |= run(program, {"stages": {"view": {"with": {"rules": rules}}}}, pictures)

    report, faults = scorer["score"]({"frames": list(labels.values()), "not_maps": []}, results)
    for name, found in faults.items():
        if found:
            print(f"{name}: {'; '.join(found)}")
    for group, figures in report["groups"].items():
        print(group, *(f"{key} {figures[key]}" for key in ("labelled", "recall", "precision", "hull", "outer")))


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
