// A cell has `read`, the pipeline's code; `label`, the code that a person has checked, or null; and `saved`, the label
// that its text file held when last read. `change` says when the label was given, and whether it was typed or merely
// accepted. Only labels are saved: an unchecked cell is written as **, which matches any code.

const THUMBNAIL = 48; // px, as in page.cpp
const FEATURE_SIDE = 12; // cells are compared as thumbnails of this size
const PAGE = 120; // look-alikes shown at a time

const $ = (id) => document.getElementById(id);
const { folder, made, mostCodes, pictures, leftOut } = JSON.parse($("data").textContent);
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

function setLabel(cell, code, isTyped) {
  if (code !== cell.label) Object.assign(cell, { label: code, change: { time: Date.now(), isTyped } });
}

function label(chosen, codeFor) {
  const wanted = new Map([...chosen].map((cell) => [cell, codeFor(cell)]));
  const codes = new Set(cells.map((cell) => (wanted.has(cell) ? wanted.get(cell) : cell.label)));
  codes.delete(null);
  if (codes.size > mostCodes) {
    choose(current);
    return say(`That is past the limit of ${mostCodes} different codes.`);
  }
  undoSteps.push({ current, labels: [...chosen].map((cell) => [cell, cell.label]) });
  for (const [cell, code] of wanted) setLabel(cell, code, codeFor !== codeOf);
  for (const cell of cells) cell.novelty = Math.min(cell.novelty, cell.distance);
  say("");
  remember(chosen);
  chooseLeastCertain();
}

function undo() {
  const step = undoSteps.pop();
  if (!step) return;
  for (const [cell, earlier] of step.labels) setLabel(cell, earlier, true);
  remember(step.labels.map(([cell]) => cell));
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

// Text files. A text here has one character for each byte, so that a comment in any encoding is written back unchanged.

const textFrom = (bytes) => Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
const bytesFrom = (text) => Uint8Array.from(text, (character) => character.charCodeAt(0));
const utf8 = (text) => new TextEncoder().encode(text);

// Rows are found as in typed_words.cpp and typed_grid.cpp.
const BLANKS = new RegExp(
  Array.from("\t\v\f\x1a\u00a0\u2002\u2003\u2007\u2009\u200b\u202f\u3000\ufeff", (blank) => textFrom(utf8(blank))).join("|"),
  "g",
);

function wordsIn(line) {
  const plain = line.replace(BLANKS, (blank) => " ".repeat(blank.length)).replace(/(^| )#( .*|$)/s, "");
  const words = [...plain.matchAll(/[^ ]+/g)];
  const joined = words.some(([word]) => word.length !== 2 && /[,;|"]/.test(word));
  return plain.includes(":") ? [] : joined ? [...plain.matchAll(/[^ ,;|"]+/g)] : words;
}

// Each row's codes, with their places in the text. Throws unless it has the picture's grid, or no grid and only facts.
function rowsIn(text, { columns, rows: rowCount, textFile }) {
  const fault = (cause) => new Error(`${textFile} ${cause}; correct or delete it`);
  if (text.includes("\0")) throw fault("is not UTF-8 text");
  const isCode = ([word]) => word.length === 2;
  const rows = [];
  let hasOtherLines = /^\W*no result/m.test(text);
  for (const line of text.matchAll(/[^\r\n]+/g)) {
    const words = wordsIn(line[0]);
    if (words.length === 0 || /^a( b( c( .*)?)?)?$/i.test(words.join(" "))) continue;
    if (words.length > columns && words[0][0] === `${rows.length + 1}`) words.shift();
    const isRow = words.length === columns && words.every(isCode);
    if (words[0][0].startsWith("#") && !(isRow && columns > 1)) continue;
    if (isRow) rows.push(words.map((word) => ({ code: word[0], at: line.index + word.index })));
    else if (2 * words.filter(isCode).length > words.length) throw fault(`has a row that is not ${columns} codes`);
    else hasOtherLines = true;
  }
  if (rows.length !== rowCount && (rows.length > 0 || hasOtherLines)) throw fault(`has no grid of ${columns}x${rowCount}`);
  return rows;
}

// Rows are numbered, so that none starts with a code that reads as a comment.
function newGrid(picture) {
  const rows = Array.from({ length: picture.rows }, () => Array(picture.columns).fill(".."));
  for (const cell of picture.cells) rows[cell.row][cell.col] = cell.label ?? "**";
  return rows.map((codes, row) => `${String(row + 1).padStart(2)} ${codes.join(" ")}\n`).join("");
}

// The picture's text with the unsaved labels put in. Every other byte stays.
function mergedText(picture) {
  const rows = rowsIn(picture.text, picture);
  if (rows.length === 0) return picture.text + (/[^\r\n]$/.test(picture.text) ? "\n" : "") + newGrid(picture);
  const characters = [...picture.text];
  for (const cell of picture.cells.filter(isUnsaved)) characters.splice(rows[cell.row][cell.col].at, 2, ...(cell.label ?? "**"));
  const merged = characters.join("");
  rowsIn(merged, picture); // throws if a code would read as a separator
  return merged;
}

// Brings a cell up to date with `code`, which its file holds. If both changed, a label that was merely accepted gives
// way to the file, and otherwise the later one stands. Returns a note of such a conflict.
function reconcile(cell, code, fileTime) {
  const { label: own, saved, change } = cell;
  if (code === saved) return [];
  const conflict = own !== saved && code !== null && code !== own;
  if (own === saved || (conflict && (!change.isTyped || fileTime > change.time))) {
    cell.label = code;
    for (const step of undoSteps) step.labels = step.labels.filter(([other]) => other !== cell);
  }
  cell.saved = code;
  if (!conflict) return [];
  return [`${cell.picture.textFile} had ${code} at ${cell.name} and this page ${own ?? "**"}; ${cell.label ?? "**"} stands.`];
}

// Merges a text file, which may be missing, into the page. Returns notes of the conflicts.
async function mergeFile(picture, file) {
  const text = file ? textFrom(new Uint8Array(await file.arrayBuffer())) : "";
  const rows = rowsIn(text, picture);
  picture.text = text;
  const notes = picture.cells.flatMap((cell) => {
    const code = rows[cell.row]?.[cell.col].code;
    if (code) return reconcile(cell, code === "**" ? null : code, file.lastModified);
    Object.assign(cell, { saved: null, change: cell.change ?? { time: made, isTyped: true } });
    return [];
  });
  remember(picture.cells);
  return notes;
}

// Saving

const changedPictures = () => pictures.filter((picture) => picture.cells.some(isUnsaved));

// `fileNamed` gives a file of the chosen folder, or nothing. Throws unless the folder holds these very pictures.
async function checkFolder(fileNamed, wanted) {
  for (const picture of wanted) {
    const file = await fileNamed(picture.name);
    if (!file) throw new Error(`that folder has no ${picture.name}; choose ${folder}`);
    if (crc32(new Uint8Array(await file.arrayBuffer())) !== picture.checksum)
      throw new Error(`that folder's ${picture.name} is another picture; choose ${folder}`);
  }
}

// A fault in one text file holds up no other. Returns what there is to tell.
async function forEachFile(wanted, work) {
  const notes = [];
  for (const picture of wanted) notes.push(...(await work(picture).catch((fault) => [`Not saved: ${fault.message}.`])));
  return notes;
}

async function saveToFolder() {
  try {
    const chosen = await showDirectoryPicker({ id: "mapsight", mode: "readwrite" });
    const fileNamed = (name) =>
      chosen.getFileHandle(name).then(
        (handle) => handle.getFile(),
        (fault) => (fault.name === "NotFoundError" ? null : Promise.reject(fault)),
      );
    const changed = changedPictures();
    await checkFolder(fileNamed, changed);
    const isElsewhere = chosen.name && chosen.name !== folder.split(/[\\/]/).findLast(Boolean);
    if (isElsewhere && !confirm(`This page was made for ${folder}. Save to "${chosen.name}" instead?`))
      throw new Error(`choose ${folder}`);
    let count = 0;
    const notes = await forEachFile(changed, async (picture) => {
      const conflicts = await mergeFile(picture, await fileNamed(picture.textFile));
      if (!picture.cells.some(isUnsaved)) return conflicts;
      const text = mergedText(picture);
      const written = picture.cells.map((cell) => [cell, cell.label]); // more may be typed while this waits
      const stream = await (await chosen.getFileHandle(picture.textFile, { create: true })).createWritable();
      await stream.write(bytesFrom(text));
      await stream.close();
      picture.text = text;
      for (const [cell, code] of written) cell.saved = code;
      remember(picture.cells);
      count++;
      return conflicts;
    });
    say([`Text files saved: ${count}.`, ...notes].join(" "));
  } catch (fault) {
    say(`Not saved: ${fault.message}`);
  }
  draw();
}

// Any browser can read a folder, though few can write to one.
async function readFolder() {
  const files = [...$("folder").files].filter((file) => file.webkitRelativePath.split("/").length === 2);
  const byName = new Map(files.map((file) => [file.name, file]));
  $("folder").value = "";
  try {
    await checkFolder((name) => byName.get(name), pictures);
    const notes = await forEachFile(pictures, (picture) => mergeFile(picture, byName.get(picture.textFile)));
    say(["The folder's text files are read.", ...notes].join(" "));
  } catch (fault) {
    say(`Not read: ${fault.message}`);
  }
  draw();
}

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, crc) => {
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

function crc32(bytes) {
  let crc = ~0;
  for (let i = 0; i < bytes.length; i++) crc = (crc >>> 8) ^ CRC_TABLE[(crc ^ bytes[i]) & 0xff];
  return ~crc >>> 0;
}

// Uncompressed, with UTF-8 names. All of a ZIP file's fields are made of little-endian 16-bit words.
function zip(files) {
  const words = (...values) => new Uint16Array(values.flat());
  const long = (value) => [value & 0xffff, value >>> 16];
  const entries = [];
  const directory = [];
  let offset = 0;
  for (const [name, data] of files) {
    const common = [20, 0x800, 0, 0, 0x21, ...long(crc32(data)), ...long(data.length), ...long(data.length), name.length, 0];
    entries.push(words(0x4b50, 0x0403, common), name, data);
    directory.push(words(0x4b50, 0x0201, 0x0314, common, 0, 0, 0, 0, 0o100644, long(offset)), name);
    offset += 30 + name.length + data.length;
  }
  const end = words(0x4b50, 0x0605, 0, 0, files.length, files.length, long(new Blob(directory).size), long(offset), 0);
  return new Blob([...entries, ...directory, end], { type: "application/zip" });
}

// Nothing says that the ZIP was unpacked, so its labels stay unsaved, and a later ZIP has them too.
function download() {
  try {
    const files = changedPictures().map((picture) => [utf8(picture.textFile), bytesFrom(mergedText(picture))]);
    if (files.length === 0) return say("There is nothing new to save.");
    element("a", { href: URL.createObjectURL(zip(files)), download: "labels.zip" }).click();
    say(`Unpack labels.zip into ${folder}. If a text file there changed after this page was made, press "Read the folder" and download again.`);
  } catch (fault) {
    say(`Not saved: ${fault.message}`);
  }
}

// The browser keeps each picture's labels and text, so that a page that is opened again goes on where it stopped. They
// hold only for the same picture and grid. Only the given cells are stored, since another tab may have changed others.

const storageKey = ({ name, checksum, columns, rows, cells: [first] }) =>
  `mapsight label ${folder}/${name} ${checksum} ${columns}x${rows} ${first?.corners[0].map(Math.round)}`;
const stored = (picture) => JSON.parse(localStorage.getItem(storageKey(picture))) ?? { cells: {} };

function remember(changed) {
  try {
    const kept = new Map();
    for (const { picture, name, label, saved, change } of changed) {
      if (!kept.has(picture)) kept.set(picture, stored(picture));
      const { cells: own } = kept.get(picture);
      // A cell that this tab never changed must not undo another tab's unsaved label.
      if (change || (label !== null && !own[name]?.change)) own[name] = { label, saved, change, made };
    }
    for (const [picture, { cells: own }] of kept)
      localStorage.setItem(storageKey(picture), JSON.stringify({ made, text: picture.text, cells: own }));
  } catch {
    say("This browser keeps no more between visits, so save before you close the page.");
  }
}

// A page that was written anew has read the text files since, and knows them better than the browser does.
function recall(picture) {
  const kept = stored(picture);
  if (kept.made === made) picture.text = kept.text;
  for (const cell of picture.cells.filter(({ name }) => name in kept.cells)) {
    const { made: madeThen, ...state } = kept.cells[cell.name];
    const inFile = cell.saved;
    Object.assign(cell, state);
    if (madeThen !== made) reconcile(cell, inFile, made);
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
$("read").onclick = () => $("folder").click();
$("folder").onchange = readFolder;
$("download").onclick = download;
$("more").onclick = () => {
  shown += PAGE;
  draw();
};
$("pictures").append(...pictures.map((picture) => element("option", {}, picture.name)));
$("left-out").append(...leftOut.map((reason) => element("li", {}, reason)));

await Promise.all(pictures.map(measure));
for (const picture of pictures) picture.text = textFrom(picture.textBytes);
try {
  pictures.forEach(recall);
} catch {
  say("This browser keeps nothing between visits, so save before you close the page.");
}
chooseLeastCertain();
