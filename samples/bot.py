"""A whole bot, which plays one map of the practice game: python bot.py [CHAPTER MAP]

To play the real game, change the three places that are marked DEVICE.
"""

import sys

import mapsight


def main(chapter: str = "azurlane/chapter-07", name: str = "7-2") -> int:
    device = mapsight.PracticeGame(chapter, map=name)
    pilot = mapsight.Pipeline(chapter, map=name, play=True).sequence()

    while not device.cleared:  # a real bot stops when the game shows its list of maps
        # DEVICE 1: take a screenshot, such as the bytes of `adb exec-out screencap`.
        # If it shows a battle's results or a dialog, tap those away yourself.
        # Pass the time at which it was taken: time.monotonic() will do.
        screenshot = device.screenshot()
        action = pilot.run(screenshot, time=device.time).action
        print(action.do, action.cell or "", "-", action.why)

        if action.do == "give_up":
            return 1
        if action.at and action.to:
            device.swipe(action.at, action.to)  # DEVICE 2: `adb shell input swipe X1 Y1 X2 Y2 500`
        elif action.at:
            device.tap(action.at)  # DEVICE 3: `adb shell input tap X Y`

    print(f"cleared in {device.time:.0f} seconds, by fleet {device.state.won_by}")
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
