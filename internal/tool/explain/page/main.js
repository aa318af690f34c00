// The frame: the choice of function, the IR and the assembly, the tabs and the keys.

const tabs = {
  rewrites: { title: "DAG and rewrites", view: rewritesView },
  stages: { title: "Stages", view: stagesView },
  flow: { title: "Control flow", view: flowView },
  parameters: { title: "Parameters", view: parametersView },
  registers: { title: "Registers", view: registersView },
  costs: { title: "Costs", view: costsView },
};

const byId = (id) => document.getElementById(id);

function replace(id, ...children) {
  byId(id).replaceChildren();
  fill(byId(id), {}, children);
}

function showTab(name) {
  state.tab = Object.hasOwn(tabs, name) ? name : "rewrites";
  replace("tabs", Object.entries(tabs).map(([key, { title }]) =>
    html("button", { class: classes(key === state.tab && "current"), onclick: () => showTab(key) }, title)));
  pointAt();
  const view = tabs[state.tab].view();
  replace("view", view);
  view.onshow?.();
  writeFragment();
}

function showFunction() {
  const fn = currentFunction(), last = fn.stages.at(-1).name;
  document.title = `${fn.name} on ${records.processor}`;
  byId("function").value = state.fn;
  replace("source", fn.source.map((line) => lineElement(line)));
  replace("last-title", last === "print" ? "Assembly" : "After " + last, html("small", {}, records.processor));
  replace("last", lastLines().map((line) => lineElement(line)));
  showTab(state.tab);
  revealHits();
}

function start() {
  replace("subject", `${records.file} for ${records.processor}`);
  if (!records.functions) return replace("view", intro("This module defines no function."));
  replace("function", records.functions.map((fn, i) => html("option", { value: i }, "@" + fn.name)));
  byId("function").addEventListener("change", (event) => {
    Object.assign(state, { fn: Number(event.target.value), step: 0, lines: [] });
    event.target.blur();
    showFunction();
  });
  addEventListener("keydown", (event) => {
    const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key], view = byId("view").firstChild;
    if (event.key === "Escape") trace([]);
    if (!direction || !view.onarrow || event.altKey || event.metaKey || event.target.tagName === "SELECT") return;
    event.preventDefault();
    view.onarrow(direction, event.shiftKey);
  });
  const follow = () => {
    readFragment();
    showFunction();
  };
  addEventListener("hashchange", follow);
  follow();
}

start();
