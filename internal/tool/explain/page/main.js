// The frame: the choice of function, the IR and the assembly, the tabs and the keys.

const tabs = {
  rewrites: { title: "DAG and rewrites", view: rewritesView },
  stages: { title: "Stages", view: stagesView },
  flow: { title: "Control flow", view: flowView },
  parameters: { title: "Parameters", view: parametersView },
  registers: { title: "Registers", view: registersView },
  costs: { title: "Costs", view: costsView },
};

function chooseTab(name) {
  const hadFocus = byId("tabs").contains(document.activeElement);
  keepForBack();
  showTab(name);
  if (hadFocus) byId("tabs").querySelector(".current").focus();
}

function showTab(name) {
  state.tab = Object.hasOwn(tabs, name) ? name : "rewrites";
  replace("tabs", Object.entries(tabs).map(([key, { title }], i) =>
    html("button", { class: classes(key === state.tab && "current"), title: `Key ${i + 1}`, onclick: () => chooseTab(key) }, title)));
  pointAt();
  const view = tabs[state.tab].view();
  replace("view", view);
  for (const pane of byId("view").querySelectorAll(panes)) pane.setAttribute("tabindex", 0);
  view.onshow?.();
  revealHits();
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
}

// show is also what the playground calls after each compilation.
function show(shown, fragment) {
  records = shown;
  replace("subject", `${records.file} for ${records.processor}`);
  replace("function", records.functions?.map((fn, i) => html("option", { value: i }, "@" + fn.name)));
  if (records.functions) {
    readFragment(fragment);
    return showFunction();
  }
  for (const id of ["source", "last", "tabs"]) replace(id);
  replace("view", intro("This module defines no function."));
}

byId("function").addEventListener("change", (event) => {
  keepForBack();
  Object.assign(state, { fn: Number(event.target.value), step: 0, block: 0, lines: [] });
  showFunction();
});
addEventListener("keydown", onKey);
addEventListener("popstate", () => show(records, location.hash.slice(1)));
if (records) show(records, location.hash.slice(1));
