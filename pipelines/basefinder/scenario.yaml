# yaml-language-server: $schema=../schema.json
# The shortest eight-way route for each row of a Moving AI scenario.
#   mapsight run basefinder/scenario island.map --input scenario=island.map.scen
format: 1
inputs: {map: file, scenario: file}
stages:
  read: {use: basefinder.read, in: {file: map}}
  mask: {use: basefinder.mask, in: {picture: read.picture, given: read.open}}
  rows: {use: basefinder.scenario, in: {file: scenario}}
  routes: {use: pathfind.routes, in: {mask: mask, level: read, scenario: rows}}
names: {waypoints: routes.waypoints}
outputs: {routes: routes}
