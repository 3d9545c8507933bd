// Keys, buttons, and the start of the page.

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
