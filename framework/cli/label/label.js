// A cell has `read`, the pipeline's code; `label`, the code that a person has checked, or null; and `saved`, the label
// that its text file holds. Only labels are saved: an unchecked cell is written as **, which matches any code.

const THUMBNAIL = 48; // px, as in page.cpp
const FEATURE_SIDE = 12; // cells are compared as thumbnails of this size
const PAGE = 120; // look-alikes shown at a time

const $ = (id) => document.getElementById(id);
const { folder, pictures, leftOut } = JSON.parse($("data").textContent);
const cells = pictures.flatMap((picture) =>
  picture.cells.map((cell) => Object.assign(cell, { picture, label: cell.saved, novelty: Infinity })),
);
const undoSteps = [];
let current = cells[0];
let selected = new Set();
let alike = [];
let shown = PAGE;
let typed = "";

const codeOf = (cell) => cell.label ?? cell.read;
const isUnsaved = (cell) => cell.label !== cell.saved;
const say = (text) => ($("message").textContent = text);

// Looks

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

// Choosing and labelling

function choose(cell) {
  current = cell;
  selected = new Set([cell]);
  for (const other of cells) other.distance = other === cell ? -1 : distance(cell, other);
  alike = cells.filter((other) => other === cell || other.label === null).sort((a, b) => a.distance - b.distance);
  shown = PAGE;
  typed = "";
  draw();
  $("alike").scrollTop = 0;
}

// Of cells that are equally certain, as all are in a new game, this takes the one least like any labelled so far.
function chooseLeastCertain() {
  const open = cells.filter((cell) => cell.label === null);
  if (open.length === 0) say("Every cell is checked. Now save.");
  const before = (a, b) => (a.confidence !== b.confidence ? a.confidence < b.confidence : a.novelty > b.novelty);
  choose(open.reduce((best, cell) => (before(cell, best) ? cell : best), open[0] ?? current));
}

function label(chosen, codeFor) {
  undoSteps.push({ current, labels: [...chosen].map((cell) => [cell, cell.label]) });
  for (const cell of chosen) cell.label = codeFor(cell);
  for (const cell of cells) cell.novelty = Math.min(cell.novelty, cell.distance);
  say("");
  remember();
  chooseLeastCertain();
}

function undo() {
  const step = undoSteps.pop();
  if (!step) return;
  for (const [cell, earlier] of step.labels) cell.label = earlier;
  remember();
  choose(step.current);
}

function toggle(cell) {
  if (!selected.delete(cell)) selected.add(cell);
  draw();
}

function move(across, down) {
  const isThere = (cell) => cell.col === current.col + across && cell.row === current.row + down;
  choose(current.picture.cells.find(isThere) ?? current);
}

function turnTo(index) {
  const { cells: own } = pictures.at(index % pictures.length);
  choose(own.find((cell) => cell.label === null) ?? own[0]);
}

function type(character) {
  typed += character;
  const code = typed;
  if (code.length < 2) draw();
  else label(selected, () => (code === "**" ? null : code));
}

// Drawing

function element(tag, attributes, ...children) {
  const space = ["g", "image", "polygon", "text"].includes(tag) ? "2000/svg" : "1999/xhtml";
  const made = document.createElementNS(`http://www.w3.org/${space}`, tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made[name] = value;
    else made.setAttribute(name, value);
  }
  made.append(...children);
  return made;
}

function outline(cell) {
  const [[left, top], [right, rightTop], [farX, farY], [nearX, nearY]] = cell.corners;
  const side = Math.min(Math.hypot(right - left, rightTop - top), Math.hypot(nearX - left, nearY - top));
  const place = { x: left + (farX - left) / 4, y: top + (farY - top) / 4, "font-size": side / 3.5 };
  const states = `${cell.label === null ? "" : "checked"} ${selected.has(cell) ? "selected" : ""}`;
  const onclick = (event) => (event.ctrlKey || event.metaKey ? toggle(cell) : choose(cell));
  const shape = element("polygon", { points: cell.corners.join(" "), onclick });
  return element("g", { class: states, "data-cell": cell.name }, shape, element("text", place, codeOf(cell)));
}

function thumbnail(cell, index) {
  const canvas = element("canvas", { width: THUMBNAIL, height: THUMBNAIL });
  canvas.getContext("2d").drawImage(cell.picture.thumbnails, -cell.col * THUMBNAIL, -cell.row * THUMBNAIL);
  const onclick = (event) => {
    if (!event.shiftKey) return toggle(cell);
    selected = new Set(alike.slice(0, index + 1));
    draw();
  };
  const attributes = { class: selected.has(cell) ? "selected" : "", title: `${cell.picture.name} ${cell.name}`, onclick };
  return element("figure", attributes, canvas, codeOf(cell));
}

function draw() {
  const { picture } = current;
  $("board").setAttribute("viewBox", `-0.5 -0.5 ${picture.width} ${picture.height}`);
  picture.element ??= element("image", { href: picture.url, x: -0.5, y: -0.5, width: picture.width });
  $("board").replaceChildren(picture.element, ...picture.cells.map(outline));
  $("alike").replaceChildren(...alike.slice(0, shown).map(thumbnail));
  $("more").hidden = shown >= alike.length;

  const codes = [...new Set(["--", ...cells.map(codeOf)])].sort();
  const codeButton = (code) => element("button", { onclick: () => label(selected, () => code) }, code);
  $("codes").replaceChildren(...codes.map(codeButton));
  $("current").textContent =
    `${current.name}: read as ${current.read} with confidence ${current.confidence}. ${selected.size} selected.`;
  $("typed").textContent = typed && `${typed}_`;
  $("pictures").selectedIndex = pictures.indexOf(picture);
  const checked = cells.filter((cell) => cell.label !== null).length;
  $("progress").textContent = `${checked} of ${cells.length} cells checked, ${cells.filter(isUnsaved).length} not saved`;
}

// Saving

function textOf(picture) {
  const blank = () => Array(picture.columns).fill("..");
  const rows = Array.from({ length: picture.rows }, (_, row) => picture.savedRows[row]?.slice() ?? blank());
  for (const cell of picture.cells) rows[cell.row][cell.col] = cell.label ?? "**";
  // Rows are numbered, so that none starts with a code that reads as a comment or as a row's number.
  const lines = rows.map((codes, row) => `${String(row + 1).padStart(2)} ${codes.join(" ")}`);
  return [...lines, ...picture.facts, ""].join("\n");
}

const changedPictures = () => pictures.filter((picture) => picture.cells.some(isUnsaved));

async function saveToFolder() {
  const changed = changedPictures();
  try {
    const chosen = await showDirectoryPicker({ id: "mapsight", mode: "readwrite" });
    await chosen.getFileHandle(current.picture.name).catch(() => {
      throw new Error(`that folder has no ${current.picture.name}; choose ${folder}`);
    });
    for (const picture of changed) {
      const file = await (await chosen.getFileHandle(picture.textFile, { create: true })).createWritable();
      await file.write(textOf(picture));
      await file.close();
      for (const cell of picture.cells) cell.saved = cell.label;
    }
    say(`Text files saved: ${changed.length}.`);
  } catch (fault) {
    say(`Not saved: ${fault.message}`);
  }
  draw();
}

function crc32(bytes) {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

// Uncompressed, with UTF-8 names. All of a ZIP file's fields are made of little-endian 16-bit words.
function zip(files) {
  const words = (...values) => new Uint16Array(values.flat());
  const long = (value) => [value & 0xffff, value >>> 16];
  const entries = [];
  const directory = [];
  let offset = 0;
  for (const [name, data] of files.map((texts) => texts.map((text) => new TextEncoder().encode(text)))) {
    const common = [20, 0x800, 0, 0, 0x21, ...long(crc32(data)), ...long(data.length), ...long(data.length), name.length, 0];
    entries.push(words(0x4b50, 0x0403, common), name, data);
    directory.push(words(0x4b50, 0x0201, 0x0314, common, 0, 0, 0, 0, 0o100644, long(offset)), name);
    offset += 30 + name.length + data.length;
  }
  const end = words(0x4b50, 0x0605, 0, 0, files.length, files.length, long(new Blob(directory).size), long(offset), 0);
  return new Blob([...entries, ...directory, end], { type: "application/zip" });
}

function download() {
  const files = changedPictures().map((picture) => [picture.textFile, textOf(picture)]);
  if (files.length === 0) return say("There is nothing new to save.");
  element("a", { href: URL.createObjectURL(zip(files)), download: "labels.zip" }).click();
  say(`Unpack labels.zip into ${folder}.`);
}

// The browser keeps unsaved labels, so that closing the page loses none. Each holds only while its grid and its text
// file are as they were.

const storageKey = `mapsight label ${folder}`;
const identity = (cell) => [cell.picture.name, cell.corners[0], cell.name, cell.saved].join("/");

function remember() {
  const unsaved = cells.filter(isUnsaved).map((cell) => [identity(cell), cell.label]);
  try {
    localStorage.setItem(storageKey, JSON.stringify(unsaved));
  } catch {
    say("This browser keeps nothing between visits, so save before you close the page.");
  }
}

function recall() {
  try {
    const unsaved = new Map(JSON.parse(localStorage.getItem(storageKey)));
    for (const cell of cells) if (unsaved.has(identity(cell))) cell.label = unsaved.get(identity(cell));
  } catch {
    remember();
  }
}

// Input

const pictureIndex = () => pictures.indexOf(current.picture);
const keys = {
  ArrowLeft: () => move(-1, 0),
  ArrowRight: () => move(1, 0),
  ArrowUp: () => move(0, -1),
  ArrowDown: () => move(0, 1),
  PageUp: () => turnTo(pictureIndex() - 1),
  PageDown: () => turnTo(pictureIndex() + 1),
  Enter: (event) => label(event.shiftKey ? current.picture.cells : selected, codeOf),
  Delete: () => label(selected, () => "--"),
  Backspace: () => move(0, 0),
  Escape: () => move(0, 0),
  " ": chooseLeastCertain,
};

addEventListener("keydown", (event) => {
  const shortcut = (event.ctrlKey && !event.altKey) || event.metaKey;
  if (shortcut && event.key === "z") undo();
  else if (shortcut) return;
  else if (event.key in keys) keys[event.key](event);
  else if (/^[!-9;-~]$/.test(event.key)) type(event.key); // a colon would make the row read as a fact
  else return;
  event.preventDefault();
});

$("previous").onclick = keys.PageUp;
$("next").onclick = keys.PageDown;
$("pictures").onchange = () => turnTo($("pictures").selectedIndex);
$("undo").onclick = undo;
$("save").onclick = saveToFolder;
$("save").hidden = !("showDirectoryPicker" in window);
$("download").onclick = download;
$("more").onclick = () => {
  shown += PAGE;
  draw();
};
$("pictures").append(...pictures.map((picture) => element("option", {}, picture.name)));
$("left-out").append(...leftOut.map((reason) => element("li", {}, reason)));

await Promise.all(pictures.map(measure));
recall();
chooseLeastCertain();
