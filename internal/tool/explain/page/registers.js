// The Registers tab: the function's figures, and each value's live range beside the code.

const rowHeight = 19; // --row in the style sheet

function registersView() {
  const { figures, report, stages } = currentFunction();
  const tiles = figures?.map(({ name, value, limit, meaning }) =>
    html("div", { class: "figure" }, html("b", {}, value), limit > 0 && html("span", { class: "dim" }, " of " + limit), html("span", { class: "name" }, name), html("p", {}, meaning)));
  const view = html("div", { class: "sheet" }, html("div", { class: "figures" }, tiles));
  if (!report.lives) {
    const why = records.processor.startsWith("sm_")
      ? "PTX has as many registers as it likes, and ptxas allocates the real ones, so there are no live ranges to show."
      : "No value needs a register here, or the compilation was stopped before there was machine code.";
    return fill(view, {}, [html("h3", {}, "No live ranges"), html("p", {}, why)]);
  }
  const lines = linesAfter(stages.findIndex((stage) => stage.name === report.livesAfter));
  return fill(view, {}, [
    html("h3", {}, "Live ranges and register pressure"),
    html("p", {}, "Before allocation each dword is a value. A bar runs from where a value is written to where it is last needed, in the column of the register ",
      "that it is first given. Pressure is how many are live after a line, and its peak is about how many registers the function needs."),
    html("div", { class: "lives" },
      html("div", {}, html("div", { class: "heading" }), html("div", { class: "listing" }, lines.map((line) => fill(lineElement(line), { title: line.text.trim() }, [])))),
      ["VGPR", "SGPR"].map((bank) => bankChart(bank, report.lives.filter((life) => life.bank === bank), lines))),
  ]);
}

function pressureOf(lives, length) {
  const pressure = new Array(length).fill(0);
  for (const [from, to] of lives.flatMap((life) => life.spans)) {
    for (let line = from; line < to; line++) pressure[line]++;
  }
  return pressure;
}

// columnsOf gives each register a column, and another where a copy has let two of its values overlap.
function columnsOf(lives) {
  const columns = [], overlap = (a, b) => a.spans.some(([from, to]) => b.spans.some(([start, end]) => from < end && start < to));
  for (const life of lives) {
    const column = columns.find((c) => c.register === life.register && !c.lives.some((other) => overlap(life, other)));
    if (column) column.lives.push(life);
    else columns.push({ register: life.register, lives: [life] });
  }
  return columns.sort((a, b) => a.register.localeCompare(b.register, "en", { numeric: true }));
}

function bankChart(bank, lives, lines) {
  if (!lives.length) return null;
  const pressure = pressureOf(lives, lines.length), peak = pressure.reduce((a, b) => Math.max(a, b), 1), columns = columnsOf(lives);
  const gauge = 76, pitch = 13, width = gauge + pitch * columns.length + 16, height = rowHeight * lines.length;
  const heading = svg("svg", { class: "heading", width, height: 48 },
    svg("text", { class: "strong " + bank, x: 6, y: 25 }, bank + "s"), svg("text", { class: "small", x: 6, y: 41 }, "peak " + peak),
    columns.map((column, i) => svg("text", { class: "small", transform: `translate(${gauge + pitch * i + 8} 44) rotate(-90)` }, column.register)));
  const stripes = lines.map((_, i) => i % 2 === 1 && svg("rect", { class: "stripe", y: i * rowHeight, width, height: rowHeight }));
  const gauges = pressure.map((live, i) => live > 0 && [
    svg("rect", { class: "pressure " + bank, x: 4, y: i * rowHeight + 2, width: ((gauge - 12) * live) / peak, height: rowHeight - 4 }),
    svg("text", { class: "small", x: 7, y: i * rowHeight + 13 }, live),
  ]);
  const bars = columns.map((column, i) => column.lives.map((life) => traceable(
    svg("g", { class: "life " + bank }, svg("title", {}, life.name + (life.register && " in " + life.register)),
      life.spans.map(([from, to]) =>
        svg("rect", { x: gauge + pitch * i, y: (from + 0.5) * rowHeight + 1.5, width: 8, height: Math.max((to - from) * rowHeight - 3, 4), rx: 4 }))),
    originsOf(lines[life.spans[0][0]]))));
  return html("div", {}, heading, svg("svg", { width, height }, stripes, gauges, bars));
}
