# yaml-language-server: $schema=../schema.json
# Plans from a board file, with no screenshot: mapsight run azurlane/plan samples/azurlane/10-3.board.yaml --set goal=D6
format: 1
extends: [board-file.yaml, planner.yaml]
stages:
  plan: {in: {board: loaded}}    # here the name `board` is the file itself
