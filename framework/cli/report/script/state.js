// What the program wrote, the reader's place in it, and small helpers. Text enters the page only as text nodes.

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const urls = byId("pictures").textContent.split("\n");
const names = new Set(); // the reader's place goes by name, and an input may be given twice
for (const [index, frame] of data.frames.entries()) {
  if (names.has(frame.name)) frame.name += ` (run ${index + 1})`;
  names.add(frame.name);
}

// This is kept in the browser's history, so that it outlasts a reload.
const place = { input: null, tool: "cells", seen: false, marks: true, cell: null, box: null, centres: [], ...history.state };
const fields = (place.fields ??= { name: "my_mark", code: "XX", shape: "square", apart: 1 });
const frameIndex = () => Math.max(0, data.frames.findIndex((frame) => frame.name === place.input));
const currentFrame = () => data.frames[frameIndex()];
const remember = () => history.replaceState(place, "");

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node[name] = value;
    else node.setAttribute(name, value);
  }
  node.append(...children.filter(Boolean));
  return node;
}
const element = (tag, attributes, ...children) => filled(document.createElement(tag), attributes, children);
const shape = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
const paragraph = (...children) => element("p", {}, ...children);
const round = (value, decimals = 2) => Number(value.toFixed(decimals)) + 0;

const images = new Map();
function imageOf(picture) {
  if (!images.has(picture.index)) {
    const image = new Image();
    images.set(picture.index, new Promise((resolve) => (image.onload = () => resolve(image))));
    image.src = urls[picture.index];
  }
  return images.get(picture.index);
}

// Paints an area of a picture, given in its own pixels, over the whole canvas. (0, 0) is the centre of the first pixel.
async function paint(canvas, picture, [x, y, width, height] = [-0.5, -0.5, picture.width, picture.height]) {
  const image = await imageOf(picture);
  const [across, down] = [image.width / picture.width, image.height / picture.height];
  const context = canvas.getContext("2d");
  context.drawImage(image, (x + 0.5) * across, (y + 0.5) * down, width * across, height * down, 0, 0, canvas.width, canvas.height);
  return context;
}

function boundsOf(points) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return [x, y, Math.max(...xs) - x, Math.max(...ys) - y];
}

function copyable(text, kind) {
  const block = element("pre", { class: kind }, text);
  const onclick = () => {
    getSelection().selectAllChildren(block);
    navigator.clipboard?.writeText(block.textContent).catch(() => {}); // if it is refused, the text is still selected
  };
  return element("div", { class: "copy" }, block, element("button", { onclick }, "Copy"));
}

// An input or a select for one of `fields`.
function field(label, key, input, changed) {
  input.value = fields[key];
  input.oninput = () => {
    fields[key] = input.value;
    remember();
    changed();
  };
  return element("label", {}, `${label} `, input);
}
