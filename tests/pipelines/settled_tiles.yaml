# boards/tiles with a model that settles its grid, as `mapsight train` writes it.
format: 1
extends: boards/tiles
stages:
  learnt_grid:
    use: trained.tilings
    in: {image: picture, tilings: grid_fits}
    with: {model: ../tools/stored/574fe65/reader/cells.model}
  grid: {in: {tilings: learnt_grid}}
