# The shipped pipeline, with one more detector and a rule that names it.
format: 1
extends: azurlane/auto
stages:
  glow:
    use: acme.glow
    in: {cells: cells}
    with: {colour: [255, 0, 255]}
  view:
    with:
      rules:
        # It takes only cells that no other rule names. A higher priority puts it before other rules.
        glowing: {code: GL, all: {glow: 0.5}}
