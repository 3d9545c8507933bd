// The panel for a dragged box: its place in its cell, and its colours, as a detector.

function hsvOf(red, green, blue) {
  const top = Math.max(red, green, blue);
  const chroma = top - Math.min(red, green, blue);
  const sector = top === red ? (green - blue) / chroma + 6 : top === green ? (blue - red) / chroma + 2 : (red - green) / chroma + 4;
  return { hue: chroma ? (sector * 60) % 360 : 0, saturation: top ? chroma / top : 0, value: top / 255 };
}

// The range of the box's commonest colour, with a margin, and the share of the pixels that lie in it.
function commonestColour(pixels) {
  const hueReach = 20; // degrees to each side
  const turn = (from, to) => ((to - from + 540) % 360) - 180;
  const isTinted = (pixel) => pixel.saturation >= 0.12 && pixel.value >= 0.12;
  const tinted = pixels.filter(isTinted);
  const families = Array.from({ length: 72 }, (_, step) => ({
    hue: step * 5,
    members: tinted.filter((pixel) => Math.abs(turn(step * 5, pixel.hue)) <= hueReach),
  }));
  families.push({ hue: null, members: pixels.filter((pixel) => !isTinted(pixel)) });
  const { hue, members } = families.reduce((best, next) => (next.members.length > best.members.length ? next : best));

  const span = (measure, margin) => {
    const sorted = members.map(measure).sort((a, b) => a - b);
    return [sorted[Math.floor(sorted.length * 0.05)] - margin, sorted[Math.floor(sorted.length * 0.95)] + margin];
  };
  const shares = (key) => span((pixel) => pixel[key], 0.05).map((end) => round(Math.min(1, Math.max(0, end))));
  const colour = { saturation: shares("saturation"), value: shares("value") };
  const turns = hue === null ? [-180, 180] : span((pixel) => turn(hue, pixel.hue), 5);
  const within = (value, [least, most]) => value >= least && value <= most;
  const inside = pixels.filter(
    (pixel) => within(turn(hue ?? 0, pixel.hue), turns) && within(pixel.saturation, colour.saturation) && within(pixel.value, colour.value),
  );
  const hues = hue === null ? {} : { hue: turns.map((end) => Math.round(hue + end + 360) % 360) };
  const [saturation, value] = [colour.saturation, colour.value].map(([least, most]) => (least + most) / 2);
  const swatch = `hwb(${hue ?? 0} ${100 * (1 - saturation) * value}% ${100 * (1 - value)}%)`;
  return { colour: { ...hues, ...colour }, swatch, share: inside.length / pixels.length };
}

async function pixelsIn(picture, area) {
  const canvas = element("canvas", { width: 32, height: 32 });
  canvas.getContext("2d").imageSmoothingEnabled = false; // a blend of two colours is neither
  const bytes = (await paint(canvas, picture, area)).getImageData(0, 0, canvas.width, canvas.height).data;
  return Array.from({ length: bytes.length / 4 }, (_, i) => hsvOf(...bytes.subarray(4 * i, 4 * i + 3)));
}

function detectorYaml(seen, box, { colour, share }) {
  const flow = (mapping) => `{${Object.entries(mapping).map(([key, ends]) => `${key}: [${ends.join(", ")}]`).join(", ")}}`;
  const name = /^[a-z]\w*$/.test(fields.name) && fields.name !== "null" ? fields.name : JSON.stringify(fields.name);
  return `stages:
  ${name}:
    use: classify.colour
    in: {cells: ${seen.cellsStage}}
    with:
      threshold: ${round(Math.max(0.01, share * 0.3))}
      patches:
        - box: ${flow(box)}
          colour: ${flow(colour)}
  ${seen.viewStage}:
    with:
      rules:
        ${name}: {code: ${JSON.stringify(fields.code)}, all: {${name}: ${round(Math.max(0.01, share * 0.65))}}}
`;
}

function boxPanel({ seen }, [x, y, width, height]) {
  const distance = ([, across, down]) => Math.hypot(across - x - width / 2, down - y - height / 2);
  const nearest = seen.centres.reduce((best, next) => (distance(next) < distance(best) ? next : best));
  const [name, centreX, centreY, half] = seen.centres.find(([cell]) => cell === place.boxCell) ?? nearest;
  const units = (from, length, centre) => [from, from + length].map((end) => round((end - centre) / half));
  const box = { x: units(x, width, centreX), y: units(y, height, centreY) };

  const cells = element("select", { id: "box-cell" }, ...seen.centres.map(([cell]) => element("option", {}, cell)));
  cells.value = name;
  cells.onchange = () => update({ boxCell: cells.value });
  const result = element("div", {});
  const measured = pixelsIn(seen.picture, [x, y, width, height]).then(commonestColour);
  const show = async () => {
    const found = await measured;
    result.replaceChildren(
      paragraph(
        element("span", { class: "swatch", style: `background: ${found.swatch}` }),
        `This colour fills ${round(found.share)} of the box. If it is the ground's, drag a tighter box.`,
      ),
      copyable(detectorYaml(seen, box, found), "detector"),
    );
  };
  show();
  return [
    paragraph(element("label", {}, "A box of the cell ", cells)),
    paragraph(field("Name", "name", element("input", {}), show), field("Code", "code", element("input", { maxlength: 2 }), show)),
    result,
    paragraph(element("small", {}, "The rule takes cells that no other rule names. To put it before another, give it a higher priority.")),
  ];
}
