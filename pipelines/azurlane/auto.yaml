# yaml-language-server: $schema=../schema.json
# Reads any screenshot of a map, with no setting.
format: 1
extends: [grid/lattice.yaml, cells.yaml]
outputs: {view: view}
