// The panel for a chosen cell: the lines of `mapsight why`.

function answerPanel(cell) {
  const lines = cell.why.flatMap(([text, where, flags, yaml]) => [
    element(
      "p",
      { class: text.startsWith(" ") ? "detail" : "" },
      text,
      where && element("small", { class: "place", title: where }, where.split(/[/\\]/).slice(-2).join("/")),
    ),
    flags && copyable(flags, "flags"),
    yaml && copyable(yaml, "yaml"),
  ]);
  const section = cell.why.find((line) => line[4])?.[4];
  const more = cell.brief
    ? `This view is too large to answer for every cell. Ask mapsight why about ${cell.name}.`
    : `${section ? `The YAML goes under ${section}. ` : ""}To ask for another code, give mapsight why the cell ${cell.name} and --code.`;
  return [cell.label && element("p", { class: "wrong" }, `Its label is ${cell.label}.`), ...lines, paragraph(element("small", {}, more))];
}
