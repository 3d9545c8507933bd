// The picture with its cells, and the panel beside it.

const overlay = byId("overlay");
const shownPicture = (frame) => (place.seen && frame.seen ? frame.seen.picture : frame.picture);

function cellShape(cell) {
  const [x, y, width, height] = boundsOf(cell.outline);
  const states = [cell.hidden && "covered", cell.doubtful && "doubtful", cell.label && "wrong", cell.name === place.cell && "chosen"];
  const size = Math.min(Math.min(width, height) / 2.5, currentFrame().picture.width / 70);
  return shape(
    "g",
    { class: states.filter(Boolean).join(" "), "data-cell": cell.name },
    shape("polygon", { points: cell.outline.join(" ") }, shape("title", {}, cell.tip)),
    cell.code !== "--" && shape("text", { x: x + width / 2, y: y + 0.88 * height, "font-size": size }, cell.code),
  );
}

const boxShape = ([x, y, width, height]) => shape("rect", { x, y, width, height, "pointer-events": "none" });

function drawOverlay(frame, picture) {
  const inInput = picture === frame.picture || frame.seen.liesAsInput;
  const rank = (cell) => (cell.name === place.cell ? 3 : cell.label ? 2 : cell.doubtful ? 1 : 0); // the last are on top
  const spots = frame.spots.map(({ outline, tip }) => shape("polygon", { class: "spot", points: outline.join(" ") }, shape("title", {}, tip)));
  overlay.setAttribute("viewBox", `-0.5 -0.5 ${picture.width} ${picture.height}`);
  overlay.classList.toggle("bare", !place.marks);
  overlay.replaceChildren(...(inInput ? [...spots, ...[...frame.cells].sort((a, b) => rank(a) - rank(b)).map(cellShape)] : []));
  if (place.tool === "centres") overlay.append(...place.centres.map(([cx, cy]) => shape("circle", { cx, cy, r: picture.width / 250 })));
  else if (place.box && canDrag(frame)) overlay.append(boxShape(place.box));
}

// A box is measured in the picture that the detectors see, which may have been turned or flattened.
const canDrag = (frame) => Boolean(frame.seen && (frame.seen.liesAsInput || place.seen));

function panelFor(frame) {
  if (place.tool === "centres") return centresPanel();
  if (place.box && canDrag(frame)) return boxPanel(frame, place.box);
  const cell = frame.cells.find(({ name }) => name === place.cell);
  if (cell) return answerPanel(cell);
  if (place.seen && frame.seen) return [paragraph("This is the picture that the detectors see. Drag a box over a mark in it.")];
  return [
    frame.cells.length > 0 && paragraph("Click a cell to see why it has its code, and what would change that."),
    frame.seen && paragraph("Drag a box over a mark to get a detector for its colour."),
    frame.cells.length === 0 && paragraph("No cells were read. To give the grid yourself, choose Tile centres."),
  ];
}

function update(change = {}) {
  if ("input" in change && change.input !== currentFrame().name) Object.assign(place, { cell: null, box: null, centres: [] });
  Object.assign(place, change);
  remember();
  const frame = currentFrame();
  const articles = document.querySelectorAll("article");
  articles.forEach((article, index) => (article.hidden = index !== frameIndex()));
  const holder = articles[frameIndex()].querySelector(".result");
  if (!holder.firstChild) holder.append(byId("workspace"));
  byId("workspace").hidden = false;
  byId("frames").value = frameIndex();
  byId("seen").checked = place.seen;
  byId("marks").checked = place.marks;
  byId("seen-choice").hidden = !frame.seen || frame.seen.picture.index === frame.picture.index;
  byId("tools").hidden = byId("panel").hidden = !frame.isInput;
  byId("legend").hidden = frame.cells.length === 0;
  byId("marks").parentNode.hidden = byId("legend").hidden;
  for (const button of byId("tools").children) button.setAttribute("aria-pressed", button.dataset.tool === place.tool);

  const picture = shownPicture(frame);
  const figure = overlay.parentNode;
  figure.hidden = !picture;
  if (!picture) return;
  figure.style.maxWidth = `${(85 * picture.width) / picture.height}vh`;
  byId("picture").style.aspectRatio = picture.width / picture.height;
  if (byId("picture").src !== urls[picture.index]) byId("picture").src = urls[picture.index];
  drawOverlay(frame, picture);
  byId("panel").replaceChildren(...panelFor(frame).filter(Boolean));
}

function pixelAt(event) {
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(overlay.getScreenCTM().inverse());
  const { width, height } = shownPicture(currentFrame());
  return [Math.min(Math.max(x, -0.5), width - 0.5), Math.min(Math.max(y, -0.5), height - 0.5)];
}

overlay.onpointerdown = (press) => {
  if (press.button !== 0 || !currentFrame().isInput) return;
  const start = pixelAt(press);
  if (place.tool === "centres") return update({ centres: [...(place.centres.length < 3 ? place.centres : []), start] });
  const cell = press.target.closest("[data-cell]")?.dataset.cell ?? null;
  const isDrag = (event) => Math.min(Math.abs(event.clientX - press.clientX), Math.abs(event.clientY - press.clientY)) >= 3;
  overlay.setPointerCapture(press.pointerId);
  overlay.onpointermove = (move) => {
    overlay.querySelector("rect")?.remove();
    if (isDrag(move)) overlay.append(boxShape(boundsOf([start, pixelAt(move)])));
  };
  overlay.onpointerup = (release) => {
    overlay.onpointermove = overlay.onpointerup = null;
    if (!isDrag(release)) update({ cell, box: null });
    else if (canDrag(currentFrame())) update({ cell: null, box: boundsOf([start, pixelAt(release)]), boxCell: null });
    else update({ cell: null, box: null, seen: Boolean(currentFrame().seen) });
  };
};
