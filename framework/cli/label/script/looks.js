// How alike two cells look.

async function measure(picture) {
  picture.thumbnails = Object.assign(new Image(), { src: picture.thumbnailsUrl });
  await picture.thumbnails.decode();
  const canvas = new OffscreenCanvas(picture.columns * FEATURE_SIDE, picture.rows * FEATURE_SIDE);
  const context = canvas.getContext("2d", { willReadFrequently: true });
  context.imageSmoothingQuality = "high";
  context.drawImage(picture.thumbnails, 0, 0, canvas.width, canvas.height);
  const side = FEATURE_SIDE - 2; // the outer ring shows the neighbours
  for (const cell of picture.cells) {
    cell.look = context.getImageData(cell.col * FEATURE_SIDE + 1, cell.row * FEATURE_SIDE + 1, side, side).data;
  }
}

// Each colour's mean difference counts for a tenth, so that a piece resembles itself on a light and on a dark tile.
function distance(a, b) {
  let total = 0;
  for (let colour = 0; colour < 3; colour++) {
    let sum = 0;
    for (let i = colour; i < a.look.length; i += 4) {
      const difference = a.look[i] - b.look[i];
      sum += difference;
      total += difference * difference;
    }
    total -= (0.9 * sum * sum) / (a.look.length / 4);
  }
  return total;
}
