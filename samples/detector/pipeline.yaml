# The shipped pipeline, with one more detector. Listing it is enough: the fusion gathers all evidence.
format: 1
extends: azurlane/auto
stages:
  glow:
    use: acme.glow
    in: {cells: cells}
    with: {colour: [255, 0, 255], code: GL}
