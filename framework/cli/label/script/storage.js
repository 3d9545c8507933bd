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
