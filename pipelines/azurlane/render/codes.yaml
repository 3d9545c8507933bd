# yaml-language-server: $schema=../../schema.json
# How each code of a state is drawn, and how often a random scene has it.
format: 1
extends: [cues.yaml, ships.yaml, characters.yaml]
stages:
  draw:
    with:
      open: [SP, __, ME, MB, MM, MS, MA]      # in a layout these are drawn as sea
      codes:
        "++": {land: true, weight: 30}
        "==": {sprites: [wreck], weight: 5}
        FL:
          sprites: [captain, ammunition, arrow]
          sharing: [in action, low arrow]
          ammo: [ammo 0, ammo 1, ammo 2, ammo 3, ammo 4, ammo 5, ammo 6]
          sharing_offset: [1.55, 0.57]
          hides: 2
          weight: 6
          most: 1
        Fl: {sprites: [sailor, ammunition, ammo 5], sharing: [in action], hides: 1, weight: 4, most: 1}
        ss: {sprites: [submarine, submarine signs], weight: 2, most: 1}
        MY: {sprites: [prize frame, bubble, question mark], hides: 1, weight: 5}
        AM: {sprites: [prize frame, bubble, gold shells], hides: 1, weight: 2}
        BO: {sprites: [hostile frame, wake, raider, boss emblem, level], weight: 2, most: 1}
        SI: {sprites: [hostile frame, siren], hides: 1, weight: 3}
        0L: {sprites: [hostile frame, wake, light, level]}
        1L: {sprites: [hostile frame, wake, light, level, size 1], weight: 2}
        2L: {sprites: [hostile frame, wake, light, level, size 2], weight: 2}
        3L: {sprites: [hostile frame, wake, light, level, size 3], weight: 2}
        0M: {sprites: [hostile frame, wake, main, level]}
        1M: {sprites: [hostile frame, wake, main, level, size 1], weight: 2}
        2M: {sprites: [hostile frame, wake, main, level, size 2], weight: 2}
        3M: {sprites: [hostile frame, wake, main, level, size 3], weight: 2}
        0C: {sprites: [hostile frame, wake, carrier, level]}
        1C: {sprites: [hostile frame, wake, carrier, level, size 1], weight: 2}
        2C: {sprites: [hostile frame, wake, carrier, level, size 2], weight: 2}
        3C: {sprites: [hostile frame, wake, carrier, level, size 3], weight: 2}
        0T: {sprites: [hostile frame, wake, treasure, level]}
        1T: {sprites: [hostile frame, wake, treasure, level, size 1], weight: 2}
        2T: {sprites: [hostile frame, wake, treasure, level, size 2], weight: 2}
        3T: {sprites: [hostile frame, wake, treasure, level, size 3], weight: 2}
        0E: {sprites: [hostile frame, wake, raider, level]}
        1E: {sprites: [hostile frame, wake, raider, level, size 1], weight: 2}
        2E: {sprites: [hostile frame, wake, raider, level, size 2], weight: 2}
        3E: {sprites: [hostile frame, wake, raider, level, size 3], weight: 2}
