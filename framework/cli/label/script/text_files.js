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
    if (code) return reconcile(cell, labelOf(code), file.lastModified);
    Object.assign(cell, { saved: null, change: cell.change ?? { time: made, isTyped: true } });
    return [];
  });
  remember(picture.cells);
  return notes;
}
