// Every text here may come from a stranger's recording, so it is only ever set as text.
const part = (id) => document.getElementById(id);
const steps = JSON.parse(part("steps").textContent);
const clockFormat = { dateStyle: "medium", timeStyle: "long" };
let current = 0;

function make(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

function shape(tag, attributes, text = "") {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.textContent = text;
  return node;
}

const gravestFirst = ["difference", "failure", "loop", "surprise", "refusal"];
const tag = (mark) => make("span", { className: `tag ${mark.kind}` }, mark.kind);
const listed = (step) => part("waits").checked || !step.idle || step.marks.length > 0;

/** The cells as they were read, where they lie in the picture. */
function cellsOf({ homography: h, codes, size }) {
  const at = (i, j) => [0, 3].map((k) => (h[k] * i + h[k + 1] * j + h[k + 2]) / (h[6] * i + h[7] * j + h[8]));
  return codes.flatMap((row, j) =>
    (row.match(/../gs) ?? []).flatMap((code, i) => {
      if (code === "  ") return [];
      const outline = shape("polygon", { points: [at(i, j), at(i + 1, j), at(i + 1, j + 1), at(i, j + 1)].join(" ") });
      const [x, y] = at(i + 0.5, j + 0.85);
      return code === "--" ? [outline] : [outline, shape("text", { x, y, "font-size": size[1] / 30 }, code)];
    }),
  );
}

/** A ring where the finger lands, and a line to where it lifts. */
function touchOf([from, to], height) {
  if (!from) return [];
  const style = { class: "touch", "stroke-width": height / 140 };
  const ring = shape("circle", { ...style, cx: from[0], cy: from[1], r: height / 24 });
  return to ? [ring, shape("polyline", { ...style, points: [from, to].join(" ") })] : [ring];
}

function showScreen(step) {
  const sketched = step.view ?? steps.find((other) => other.view)?.view;
  const size = sketched?.size ?? [1280, 720];
  const drawnOn = step.picture && !step.picture.startsWith("data:"); // a linked picture has its own overlay
  part("picture").hidden = !step.picture;
  if (step.picture) part("picture").src = step.picture;
  part("sketch").setAttribute("viewBox", `0 0 ${size.join(" ")}`);
  const cells = step.view ? cellsOf(step.view) : [];
  part("sketch").replaceChildren();
  if (!drawnOn) for (const node of [...cells, ...touchOf(step.touch, size[1])]) part("sketch").append(node);
  if (!step.picture) {
    part("caption").textContent = step.view ? "No picture was kept. These are the cells as read." : "No map, and no picture.";
  } else {
    part("caption").textContent = drawnOn ? "" : "What may show the account is blacked out or blurred.";
  }
}

function show(index) {
  current = index;
  const step = steps[index];
  part("slider").value = index;
  part("frame").textContent = `Frame ${step.frame}:`;
  for (const key of ["action", "values", "reason", "state"]) part(key).textContent = step[key];
  part("clock").textContent = step.clock ? new Date(1000 * step.clock).toLocaleString([], clockFormat) : "";
  part("marks").replaceChildren(...step.marks.map((mark) => make("li", {}, tag(mark), mark.text)));
  showScreen(step);

  const list = part("list");
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const row = list.querySelector(`[data-index="${index}"]`);
  row?.setAttribute("aria-current", "step");
  if (row) list.scrollTop = row.offsetTop - list.clientHeight / 2;
  history.replaceState(null, "", `#${step.frame}`);
}

function fillList() {
  part("list").replaceChildren();
  steps.forEach((step, index) => {
    if (!listed(step)) return;
    const cells = [make("span", {}, step.frame), ...step.marks.map(tag), `${step.action}: ${step.reason}`];
    const row = make("li", { onclick: () => show(index) }, ...cells);
    row.dataset.index = index;
    part("list").append(row);
  });
}

function addTick(step, index) {
  const mark = gravestFirst.flatMap((kind) => step.marks.filter((one) => one.kind === kind))[0];
  if (!mark) return;
  const title = `Frame ${step.frame}, ${mark.kind}: ${mark.text}`;
  const tick = make("button", { className: mark.kind, title, tabIndex: -1, onclick: () => show(index) });
  tick.style.left = `${(100 * index) / Math.max(1, steps.length - 1)}%`;
  part("ticks").append(tick);
}

/** Goes to the nearest wanted step in a direction, or else to that end of the game. */
function move(by, wanted) {
  let index = current;
  while (steps[index + by] && !wanted(steps[(index += by)]));
  show(index);
}

function start() {
  const actions = {
    back: () => move(-1, listed),
    next: () => move(1, listed),
    "next-mark": () => move(1, (step) => step.marks.length > 0),
  };
  for (const [id, action] of Object.entries(actions)) part(id).onclick = action;
  addEventListener("keydown", (event) => {
    const action = actions[{ ArrowLeft: "back", ArrowRight: "next", m: "next-mark", M: "next-mark" }[event.key]];
    if (!action || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    action();
  });
  part("slider").max = steps.length - 1;
  part("slider").oninput = () => show(part("slider").valueAsNumber);
  part("waits").onchange = () => (fillList(), show(current));
  steps.forEach(addTick);
  const kinds = gravestFirst.filter((kind) => steps.some((step) => step.marks.some((mark) => mark.kind === kind)));
  part("key").append(...kinds.map((kind) => tag({ kind })));
  fillList();
  const named = () => steps.findIndex((step) => `#${step.frame}` === location.hash);
  addEventListener("hashchange", () => named() >= 0 && show(named()));
  const differs = steps.findIndex((step) => step.marks.some((mark) => mark.kind === "difference"));
  show([named(), differs, 0].find((index) => index >= 0));
}

if (steps.length > 0) start();
else for (const node of document.querySelectorAll("nav, main")) node.remove();
