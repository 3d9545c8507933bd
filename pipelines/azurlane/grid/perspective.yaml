# yaml-language-server: $schema=../../schema.json
# The grid by the published perspective method; see docs/methods/perspective.md. Distances are pixels of a 1280x720 screen.
format: 1
extends: ../hud.yaml
stages:
  scaled: {use: preprocess.scale, in: {image: screen}, with: {reference: [1280, 720]}}
  cropped: {use: preprocess.crop, in: {image: scaled}, with: {margins: {left: 123, top: 55}}}
  lightness: {use: preprocess.grey, in: {image: cropped}}
  covered: {use: preprocess.cover, in: {image: lightness, regions: hud}}
  inverted: {use: preprocess.invert, in: {image: covered}}

  # Seams between tiles are thin and a little darker than the sea. The map's rim is nearly black.
  inner_peaks:
    use: lines.peaks
    in: {image: inverted, input: screenshot, hud: hud}
    with: {height: [150, 222], width: [0.9, 10], prominence: 10, distance: 35}
  border_peaks:
    use: lines.peaks
    in: {image: inverted, input: screenshot, hud: hud}
    with: {height: [222, 255], prominence: 10, distance: 50, wlen: 1000}
  # The published tilt of 18 degrees suits 16:9. The outer columns of a 21:9 screen lean by 22.
  inner_hough: {use: lines.hough, in: {peaks: inner_peaks}, with: {threshold: 75, tilt: 25}}
  border_hough: {use: lines.hough, in: {peaks: border_peaks}, with: {threshold: 75, tilt: 25}}
  grouped: {use: lines.group, in: {inner: inner_hough, border: border_hough}}

  vanishing: {use: fit.vanishing_point, in: {lines: grouped}, with: {x: [-100, 100], y: [-3360, -1360]}}
  distant: {use: fit.distant_point, in: {convergence: vanishing}, with: {distance: [2240, 3840]}}
  cleansed: {use: cleanse.lines, in: {perspective: distant}, with: {column_pitch: [126, 132], row_pitch: [126, 132]}}
  lattice: {use: cleanse.borders, in: {lattice: cleansed, lines: cleansed, peaks: [inner_peaks, border_peaks]}}

  # The method itself takes a dimmed map behind a dialog for the map.
  dialog_grey: {use: preprocess.quick_grey, in: {image: screen}}
  dialog_seams: {use: lines.seams, in: {grey: dialog_grey, ignore: hud}}
  no_dialog: {use: fit.refuse_dialogs, in: {lattice: lattice, seams: dialog_seams}}
  cells: {use: crop.cells, in: {image: screenshot, lattice: no_dialog, hud: hud}}

# What most often differs from map to map.
names:
  inner_height: inner_peaks.height
  border_height: border_peaks.height
  prominence: [inner_peaks.prominence, border_peaks.prominence]
  inner_votes: inner_hough.threshold
  border_votes: border_hough.threshold
  tilt: [inner_hough.tilt, border_hough.tilt]
  pitch: [cleansed.column_pitch, cleansed.row_pitch]
