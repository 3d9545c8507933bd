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
const labelOf = (code) => (code === "**" || code === "??" ? null : code); // neither says what the cell shows
const isUnsaved = (cell) => cell.label !== cell.saved;
const say = (text) => ($("message").textContent = text);
