// Steps through a run. A row is a register and a column is a lane.
"use strict";

// registersAt replays what one wave has written up to a step, the latest first.
function registersAt(steps, index) {
  const registers = new Map();
  for (const step of steps.slice(0, index + 1).filter((step) => step.Wave === steps[index].Wave)) {
    for (const { Register, Values } of step.Changes ?? []) {
      const before = registers.get(Register) ?? [];
      registers.delete(Register);
      registers.set(Register, Values.map((value, lane) => value || before[lane] || ""));
    }
  }
  return [...registers].reverse();
}

const formats = {
  hexadecimal: (value) => value,
  integer: (value) => String(BigInt.asIntN(value.length > 10 ? 64 : 32, BigInt(value))),
  float(value) {
    const bits = new BigUint64Array([BigInt(value)]).buffer;
    return String(Number((value.length > 10 ? new Float64Array(bits) : new Float32Array(bits))[0].toPrecision(7)));
  },
};

function laneTable(steps, index, format) {
  const step = steps[index], width = Math.max(1, ...steps.map(({ Active }) => Active.lastIndexOf(true) + 1));
  const lanes = [...Array(width).keys()], spell = (value) => (value.startsWith("0x") ? formats[format](value) : value);
  const row = ([name, values]) => {
    const written = step.Changes?.find((change) => change.Register === name)?.Values ?? [];
    const cell = (lane, attributes) => html("td", { ...attributes, class: classes(written[lane] && "written") }, spell(values[lane]));
    return html("tr", {}, html("th", {}, name), values.length === 1 ? cell(0, { colspan: width }) : lanes.map((lane) => cell(lane)));
  };
  return html("table", {},
    html("tr", {}, html("th", {}, "lane"), lanes.map((lane) => html("th", { class: step.Active[lane] ? "on" : "off" }, lane, step.Active[lane] ? " on" : " off"))),
    registersAt(steps, index).map(row));
}

// laneStepper calls onstep with the number of each step that it shows.
function laneStepper(steps, first, editor, onstep) {
  const slider = html("input", { type: "range", min: 0, max: steps.length - 1, value: first, "aria-label": "Step", oninput: () => draw() });
  const format = html("select", { "aria-label": "Format", onchange: () => draw() }, Object.keys(formats).map((name) => html("option", {}, name)));
  const caption = html("span", { class: "caption" }), table = html("div", { class: "lanes" });
  const button = (text, title, by) => html("button", { title, onclick: () => draw((slider.valueAsNumber += by)) }, text);
  function draw() {
    const index = slider.valueAsNumber, step = steps[index];
    caption.replaceChildren(`${index + 1} of ${steps.length}, ${step.Wave}: `, html("code", {}, editor.lineAt(step.Line).text.trim()));
    table.replaceChildren(laneTable(steps, index, format.value));
    editor.point(step.Line);
    onstep(index);
  }
  draw();
  return [html("div", { class: "controls" }, button("◀", "Previous instruction", -1), button("▶", "Next instruction", 1), slider, format, caption), table];
}
