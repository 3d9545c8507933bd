# yaml-language-server: $schema=../schema.json
# Reads the map in a screenshot, finding its grid by the published perspective method.
format: 1
extends: [grid/perspective.yaml, cells.yaml]
stages:
  # The corner where an enemy's size badge stands.
  sheet: {use: crop.sheet, in: {cells: cells}, with: {box: {x: [-1.115, -0.415], y: [-1.32, -0.62]}}}
outputs: {view: view}
files: {lines.png: grouped, cleansed.png: cleansed.lines, sheet.png: sheet}
