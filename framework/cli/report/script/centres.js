// The panel for tile centres: a lattice's steps and origin.

function stepsOf([first, along, below]) {
  const apart = Math.max(1, Number(fields.apart) || 1);
  const stepTo = ([x, y]) => [(x - first[0]) / apart, (y - first[1]) / apart];
  const [x, y] = stepTo(along);
  const [cos, sin] = [0.5, Math.sqrt(0.75)];
  const regular = { square: [-y, x], isometric: [-x, y], hex: [x * cos - y * sin, x * sin + y * cos] };
  return [[x, y], below ? stepTo(below) : regular[fields.shape]];
}

function centresPanel() {
  const result = element("div", {});
  const show = () => {
    if (place.centres.length < 2) return;
    const pair = (point, decimals) => `[${point.map((value) => round(value, decimals)).join(", ")}]`;
    const steps = `[${stepsOf(place.centres).map((step) => pair(step, 2)).join(", ")}]`;
    result.replaceChildren(
      copyable(`--set 'steps=${steps}' --set 'origin=${pair(place.centres[0], 1)}' --set shape=${fields.shape}`, "lattice"),
      paragraph(element("small", {}, "If the tiles are squashed, click a third centre, as many rows below the first.")),
    );
  };
  show();
  const shapes = element("select", {}, ...["square", "isometric", "hex"].map((name) => element("option", {}, name)));
  return [
    paragraph("Click the centre of a tile, and then that of a tile to its right in the same row. On an isometric map a row runs down to the right. The further apart they are, the more exact the steps."),
    paragraph(field("Shape", "shape", shapes, show), field("Tiles apart", "apart", element("input", { type: "number", min: 1 }), show)),
    result,
    place.centres.length > 0 && paragraph(element("button", { onclick: () => update({ centres: [] }) }, "Start again")),
  ];
}
