// Wires the page up, returns to the reader's place, and follows --watch.

async function paintStage(canvas, frame) {
  const { boxes = [], picture = frame.seen.picture } = JSON.parse(canvas.dataset.figure);
  const scale = Math.min(1, 640 / picture.width);
  [canvas.width, canvas.height] = [Math.ceil(picture.width * scale), Math.ceil(picture.height * scale)];
  const context = await paint(canvas, picture);
  context.font = "bold 13px sans-serif";
  for (const [x, y, width, height, score, cue] of boxes) {
    context.strokeStyle = context.fillStyle = score >= 0.5 ? "#78ff8c" : "#ddd";
    context.strokeRect(x * scale, y * scale, width * scale, height * scale);
    context.fillText(`${cue} ${score}`, x * scale, y * scale - 3);
  }
}

// The program writes a script beside the page, which calls reportSignal.
function listen() {
  const script = element("script", { src: `${encodeURIComponent(data.signal)}?${Date.now()}` });
  const again = (milliseconds) => () => {
    script.remove();
    setTimeout(listen, milliseconds);
  };
  script.onload = again(50);
  script.onerror = again(1000); // the watch has ended, but may be started again
  document.head.append(script);
}

let reloading = false;
window.reportSignal = ({ written, faults }) => {
  const text = faults && `The pipeline has a fault, so this page shows the run before.\n${faults}`;
  if (byId("faults").textContent !== text) byId("faults").textContent = text;
  byId("faults").hidden = !faults;
  if (written <= data.written || reloading) return;
  reloading = true;
  const opened = [...document.querySelectorAll(lasting)].map((details) => [keyOf(details), details.open]);
  Object.assign(place, { top: scrollY > 0 ? articleTop() : null, opened: Object.fromEntries(opened) });
  remember();
  history.scrollRestoration = "manual";
  location.reload();
};

// The changes above the article come and go, so its place on the screen is kept, unless the reader is looking at them.
const articleTop = () => document.querySelector("article:not([hidden])")?.getBoundingClientRect().top ?? 0;
const lasting = "#runs, article details";
const keyOf = (details) =>
  [details.id, details.closest("article")?.id, details.closest(".stage")?.dataset.stage, details.className || details.firstChild.textContent].join();

document.querySelectorAll("article").forEach((article, index) => {
  const stages = article.querySelector(".all-stages");
  const paintAll = () => stages.querySelectorAll("canvas").forEach((canvas) => paintStage(canvas, data.frames[index]));
  if (stages?.open) paintAll();
  else stages?.addEventListener("toggle", paintAll, { once: true });
});
for (const details of document.querySelectorAll(lasting)) details.open = place.opened?.[keyOf(details)] ?? details.open;
for (const link of document.querySelectorAll("[data-frame]")) {
  link.onclick = (event) => {
    event.preventDefault();
    update({ input: data.frames[link.dataset.frame].name });
    byId("workspace").scrollIntoView({ block: "nearest" });
  };
}
for (const button of byId("tools").children) button.onclick = () => update({ tool: button.dataset.tool, seen: false });
byId("frames").append(...data.frames.map(({ name }, index) => element("option", { value: index }, name)));
byId("frames").hidden = data.frames.length < 2;
byId("frames").onchange = (event) => {
  update({ input: data.frames[event.target.value].name });
  event.target.focus(); // it has moved to that run's article
};
byId("seen").onchange = (event) => update({ seen: event.target.checked, tool: "cells" });
byId("marks").onchange = (event) => update({ marks: event.target.checked });

showChanges();
if (data.frames.length > 0) update();
if (typeof place.top === "number") scrollBy(0, articleTop() - place.top);
if (data.signal) listen();
