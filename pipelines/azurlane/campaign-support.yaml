# yaml-language-server: $schema=../schema.json
# What the chapters with a support fleet share: its panel and a longer row of effects cover more of the map.
format: 1
extends: campaign.yaml
stages:
  hud:
    with:
      regions:
        support panel: {x: [123, 248], y: [371, 720], down: bottom}
        support effects: {x: [123, 537], y: [108, 160]}
