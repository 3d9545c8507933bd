// Choosing cells and labelling them.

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
  const wanted = new Map([...chosen].map((cell) => [cell, labelOf(codeFor(cell))]));
  const codes = new Set(cells.map((cell) => (wanted.has(cell) ? wanted.get(cell) : cell.label)));
  codes.delete(null);
  if (codes.size > mostCodes) {
    choose(current);
    return say(`That is past the limit of ${mostCodes} different codes.`);
  }
  undoSteps.push({ current, labels: [...chosen].map((cell) => [cell, cell.label]) });
  for (const [cell, code] of wanted) setLabel(cell, code, codeFor !== codeOf);
  for (const cell of cells) cell.novelty = Math.min(cell.novelty, cell.distance);
  say([...chosen].some((cell) => codeOf(cell) === "??") ? "?? is no label: type the code of each such cell." : "");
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
  else label(selected, () => code);
}
