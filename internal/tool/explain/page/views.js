// The tabs for stages, control flow, parameters and costs.

const intro = (...content) => html("div", { class: "intro" }, html("p", {}, content));
const table = (headings, rows) => html("table", {}, html("tr", {}, headings.map((heading) => html("th", {}, heading))), rows);
const tableRow = (...cells) => html("tr", {}, cells.map((cell) => html("td", {}, cell)));

function stagesView() {
  let before = null;
  const columns = currentFunction().stages.map((stage) => {
    if (!stage.lines) return html("div", { class: "stage idle" }, `${stage.name} (no change): ${stage.does}`);
    const lines = stage.lines.map((line) => lineElement(line, before && !before.has(line.text) && "fresh"));
    before = new Set(stage.lines.map((line) => line.text));
    return html("div", { class: "stage" }, html("h2", {}, stage.name, html("small", {}, stage.does)), html("div", { class: "listing" }, lines));
  });
  const stages = html("div", { class: "stages" }, columns);
  const only = html("input", { type: "checkbox", checked: "", onchange: () => arrange() });
  function arrange() {
    stages.classList.toggle("trail", only.checked && state.lines.length > 0);
    revealHits();
  }
  const view = html("div", { class: "column" },
    intro("The function after each pass. A green edge marks a line that the pass wrote. ", html("label", {}, only, " When something is traced, show only its trail.")), stages);
  view.onshow = view.ontrace = arrange;
  return view;
}

const touchesExec = (text) => /[\s,]exec(_lo|_hi)?\b(?!@)|^\s*s_\w*(saveexec|cbranch_exec)/.test(text);
const branches = (text) => /^\s*(s_c?branch|s_endpgm|s_setpc|(@\S+\s+)?bra\b|ret\b)/.test(text);

// blockRows shortens a long block to the lines that steer it.
function blockRows(lines) {
  const mostLines = 12, rows = [];
  for (const line of lines) {
    if (lines.length <= mostLines || touchesExec(line.text) || branches(line.text)) {
      rows.push({ text: line.text.trim().replace(/\s+/g, " "), kind: touchesExec(line.text) && "exec", origins: originsOf(line) });
      continue;
    }
    if (!rows.at(-1)?.skipped) rows.push({ skipped: 0, origins: [] });
    const gap = rows.at(-1);
    gap.text = "⋯ " + count(++gap.skipped, "instruction");
    gap.origins = [...new Set([...gap.origins, ...originsOf(line)])];
  }
  return rows;
}

function blockBox(block, index, lines, plan) {
  const rowHeight = 17, planRow = (text) => (text ? [{ text, kind: "plan", origins: [] }] : []);
  const title = [`bb.${index}`, block.label && "%" + block.label, block.depth > 0 && `(loop depth ${block.depth})`].filter(Boolean).join(" ");
  const rows = [{ text: title, kind: "strong", origins: [] }, ...planRow(plan?.entry), ...blockRows(lines), ...planRow(plan?.exit)];
  const lengthOf = (row) => Math.min(row.text.length, 64) * (row.kind === "plan" ? 0.9 : 1);
  const width = 18 + characterWidth * Math.max(...rows.map(lengthOf)), height = 10 + rowHeight * rows.length;
  const element = nodeShape(width, height, "block", title, rows.map((row, i) =>
    traceable(svg("g", { class: classes(row.kind), transform: `translate(0 ${5 + i * rowHeight})` },
      svg("rect", { class: "band", x: 1, width: width - 2, height: rowHeight }),
      svg("text", { class: classes(row.kind), x: 9, y: 13 }, clip(row.text, 64))), row.origins)));
  return { key: "b" + index, width, height, element };
}

function flowView() {
  const { blocks, report } = currentFunction(), canvas = new Canvas(), lines = blocks.map(() => []);
  for (const line of lastLines()) {
    if (!isLabel(line)) lines[line.block ?? 0]?.push(line);
  }
  const boxes = blocks.map((block, b) => blockBox(block, b, lines[b], report.plans?.[b]));
  const edges = blocks.flatMap((block, b) => block.succs.map((succ, i) => ({
    from: "b" + b, to: "b" + succ, kind: report.plans?.[b].masked ? "masked" : "plain", label: block.succs.length > 1 && ["true", "false"][i],
  })));
  const view = html("div", { class: "column" }, intro(report.branching), canvas.element,
    report.plans && legend(["plain", "all active lanes go together"], ["masked", "lanes may part"], ["divergent", "reads or writes EXEC"], ["traces", "traced"]));
  const traced = () => [...lines.keys()].filter((b) => lines[b].some((line) => isTraced(originsOf(line)))).map((b) => "b" + b);
  view.onshow = () => {
    canvas.draw(boxes, edges, inOrder);
    canvas.fit([traced()[0] ?? "b0"]);
  };
  view.ontrace = (picked) => traced().length && !view.contains(picked) && canvas.fit([traced()[0]]);
  return view;
}

function parametersView() {
  const { convention, parameters } = currentFunction().report;
  if (!parameters) return html("div", { class: "sheet" }, "This function takes nothing and returns nothing.");
  const places = ({ pieces }) => clip(pieces?.map((piece) => piece.place).join(", ") ?? "nothing", 70);
  return html("div", { class: "sheet" }, html("p", {}, convention),
    table(["name", "type", "travels in"], parameters.map((parameter) => tableRow(parameter.name, clip(parameter.type, 40), places(parameter)))),
    parameters.filter((parameter) => parameter.pieces?.length > 1).map(flattened));
}

// flattened draws a parameter's bytes to scale, with its padding hatched.
function flattened({ name, type, size, pieces }) {
  const end = pieces.at(-1).offset + pieces.at(-1).size, percent = (bytes) => (100 * bytes) / size + "%";
  const bar = (piece) => html("div", { style: `left:${percent(piece.offset)};width:${percent(piece.size)}`, title: piece.place },
    piece.type, "\n", piece.place.replace(/^.*(\+\d+)\]?$/, "$1"));
  return [
    html("h3", {}, html("code", {}, name, ": ", clip(type, 200))),
    pieces.length <= 32 && html("div", { class: "bytes" }, pieces.map(bar)),
    table(["offset", "bytes", "piece", "travels in"], pieces.map((piece) => tableRow(piece.offset, piece.size, piece.type, piece.place))
      .concat(size > end ? [tableRow(end, size - end, "padding", "nothing")] : [])),
  ];
}

function costsView() {
  const { costs } = currentFunction();
  if (!costs) return html("div", { class: "sheet" }, "This function has no instruction to price.");
  const most = Math.max(1, ...costs.flatMap((row) => row.costs.map(Number).filter(Number.isFinite)));
  const meter = (cost) => [cost.padStart(4, "\u2007"), cost > 0 && html("span", { class: "meter", style: `width:${Math.ceil((70 * cost) / most)}px` })];
  return html("div", { class: "sheet" },
    html("p", {}, "What the cost model tells an optimiser about each instruction, taken alone. The unit of time is the issue of one full-rate instruction. ",
      "Combining may do better than the sum, so compare with the assembly."),
    table(["instruction", "throughput", "latency", "size"], costs.map((row) => traceable(tableRow(clip(row.text, 66), ...row.costs.map(meter)), row.origins ?? []))));
}
