// The head of the page: the cells that differ from the last report, or from their labels.

function cropOf(change) {
  const frame = data.frames[change.frame];
  const canvas = element("canvas", { width: 118, height: 100 });
  const cell = frame?.cells.find(({ name }) => name === change.cell);
  if (cell) {
    const [x, y, width, height] = boundsOf(cell.outline);
    const across = 1.25 * Math.max(width, 1.18 * height);
    const down = across / 1.18;
    paint(canvas, frame.picture, [x + (width - across) / 2, y + 1.1 * height - down, across, down]); // sprites stand tall
  } else if (frame?.picture) {
    paint(canvas, frame.picture);
  }
  const onclick = () => {
    if (!frame) return;
    update({ input: frame.name, cell: change.cell, box: null, tool: "cells", seen: false });
    byId("workspace").scrollIntoView({ block: "nearest" });
  };
  const codes = change.before === change.now ? change.now : `${change.before} → ${change.now}`;
  return element(
    "button",
    { onclick, title: change.name },
    canvas,
    element("span", {}, `${change.cell || "grid"}: ${codes}`, change.label && change.label !== change.now && `, not ${change.label}`),
    element("small", {}, change.name.split(/[/\\]/).pop()),
  );
}

function showChanges() {
  const titles = { broken: "Broken", fixed: "Fixed", changed: "Otherwise changed", wrong: "Unlike their labels" };
  const { broken = 0, fixed = 0, changed = 0 } = data.counts;
  const any = broken + fixed + changed > 0;
  if (data.compared) byId("lead").append(element("h2", {}, `Since the last report: ${data.summary}`));
  for (const [kind, title] of Object.entries(titles)) {
    const listed = data.changes.filter((change) => change.kind === kind);
    if (listed.length === 0) continue;
    const crops = element("div", { class: "crops" });
    const count = listed.length < data.counts[kind] ? `the first ${listed.length} of ${data.counts[kind]}` : listed.length;
    const group = element("details", { id: kind, class: kind }, element("summary", {}, `${title}: ${count}`), crops);
    const fill = () => crops.append(...listed.map(cropOf));
    group.open = kind !== "wrong" || (!any && data.frames.length > 1);
    if (group.open) fill();
    else group.addEventListener("toggle", fill, { once: true });
    byId("lead").append(group);
  }
}
