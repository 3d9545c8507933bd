// Drawing the board, the look-alikes and the buttons.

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
  const [[left, top]] = cell.corners;
  const [farX, farY] = cell.corners[cell.corners.length / 2];
  const across = Math.hypot(farX - left, farY - top);
  const place = { x: left + (farX - left) / 4, y: top + (farY - top) / 4, "font-size": across / 5 };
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

  const codes = [...new Set(["--", ...cells.map(codeOf)])].filter(labelOf).sort();
  const codeButton = (code) => element("button", { onclick: () => label(selected, () => code) }, code);
  $("codes").replaceChildren(...codes.map(codeButton));
  $("current").textContent =
    `${current.name}: read as ${current.read} with confidence ${current.confidence}. ${selected.size} selected.`;
  $("typed").textContent = typed && `${typed}_`;
  $("pictures").selectedIndex = pictures.indexOf(picture);
  const checked = cells.filter((cell) => cell.label !== null).length;
  $("progress").textContent = `${checked} of ${cells.length} cells checked, ${cells.filter(isUnsaved).length} not saved`;
}
