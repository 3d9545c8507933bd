# yaml-language-server: $schema=../schema.json
# The cheapest way between two cells of a view that was saved as JSON. See docs/reference/tiles.md.
format: 1
extends: boards/routing
inputs: {view: view}
stages:
  route: {with: {always: true}}
outputs: {view: null}
