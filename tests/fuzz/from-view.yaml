# A chapter whose view is given, and not read from a screenshot.
format: 1
extends: [azurlane/board, azurlane/planner]
inputs: {view: view, hud: {type: regions, optional: true}}
maps:
  small:
    board:
      layout: |
        SP ME
        -- MB
