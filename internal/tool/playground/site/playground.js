// Ties the editors, the compiler and the three panels together.
"use strict";

// All of the state is strings. Assembly is empty unless it is written by hand, and view is the fragment of the explain page.
const blank = { CPU: "gfx900", IR: "", Rules: "", Assembly: "", Launch: "", lesson: "0", panel: "explain", view: "", step: "", enlarged: "" };
let state = { ...blank }, contents, compiled = "";

const activities = { compile: "Compiling…", "check-rules": "Testing the rules…", run: "Running…", judge: "Checking…" };
const compiler = new Compiler((action) => {
  replace("status", activities[action]);
  byId("stop").hidden = !action;
});
const ask = (Action, more) => compiler.ask({ Action, CPU: state.CPU, IR: state.IR, Rules: state.Rules, Assembly: state.Assembly, Launch: state.Launch, ...more });

const edited = (field) => (text) => change({ [field]: text, step: "" });
const editors = {
  "mine.ll": new Editor("ir", "LLVM IR", "define i32 @f(i32 %x) { ... }", edited("IR")),
  "mine.rules": new Editor("rules", "Rules", "# Combines of your own, such as\ndouble: (add x x) => (shl x 1)", edited("Rules")),
  "mine.s": new Editor("assembly", "Assembly", "", edited("Assembly")),
};

let saving = Promise.resolve(), timer;

function save(fields, isNewPlace) {
  const snapshot = { ...Object.assign(state, fields) };
  saving = saving.then(async () => history[isNewPlace ? "pushState" : "replaceState"](null, "", "#" + (await encodeState(snapshot))));
}

function change(fields) {
  save(fields);
  replace("stepper");
  clearTimeout(timer);
  timer = setTimeout(compile, 250);
}

// problems holds those of each kind of request, so that one does not wipe out another's.
const problems = {};

function report(action, list) {
  problems[action] = list ?? [];
  const all = [...new Map(Object.values(problems).flat().map((problem) => [JSON.stringify(problem), problem])).values()];
  for (const [file, editor] of Object.entries(editors)) editor.mark(all.filter((problem) => problem.File === file && problem.Line));
  replace("problems", all.map(({ File, Line, Message }) =>
    html("button", { onclick: () => Line && editors[File]?.point(Line) }, Line > 0 && html("b", {}, `${File}:${Line}: `), Message)));
}

async function compile() {
  const reply = await ask("compile");
  if (!reply) return;
  report("run");
  byId("assembly").classList.toggle("stale", !reply.Records && !state.Assembly);
  byId("explain").classList.toggle("stale", !reply.Records);
  if (reply.Records) {
    compiled = reply.Assembly;
    if (!state.Assembly) editors["mine.s"].load(compiled, true);
    explain(reply.Records);
  }
  report("compile", reply.Problems);
  if (state.step) run();
  const verdict = await ask("check-rules");
  if (verdict) report("check-rules", verdict.Problems);
}

// explain waits until its panel is on show, since the page measures what it draws.
function explain(records = explain.waiting) {
  explain.waiting = state.panel === "explain" ? null : records;
  if (records && !explain.waiting) byId("explain").contentWindow.show(records, state.view);
}

async function run() {
  const reply = await ask("run");
  if (!reply) return;
  report("run", reply.Problems);
  replace("output", reply.Output);
  replace("stepper", reply.Steps && laneStepper(reply.Steps, Number(state.step), editors["mine.s"], (step) => save({ step: String(step) })));
}

async function judge(lesson) {
  const reply = await ask("judge", { Exercise: lesson.Exercise });
  if (!reply) return;
  byId("verdict").className = reply.Passed ? "passed" : "failed";
  replace("verdict", reply.Passed ? "That is right." : ["Not yet: ", reply.Problems.map((problem) => problem.Message).join("\n")]);
  reveal(byId("tasks"), byId("verdict"));
}

function open(work, more) {
  save({ ...work, view: "", step: "", ...more }, true);
  showAll();
}

function showLesson() {
  const lesson = contents.lessons[state.lesson] ?? contents.lessons[0];
  byId("text").innerHTML = contents.texts[lesson.Page]; // the project's own pages, and never input
  for (const link of byId("text").querySelectorAll("a")) {
    const index = contents.lessons.findIndex(({ Page }) => link.getAttribute("href").split("#")[0] === Page);
    link.replaceWith(index < 0 ? html("span", {}, [...link.childNodes]) : html("button", { class: "link", onclick: () => openLesson(index) }, link.textContent));
  }
  const button = (text, onclick) => html("button", { onclick }, text);
  replace("tasks",
    html("h3", {}, "Examples"), Object.entries(lesson.Examples).map(([name, work]) => button(name, () => open(work, { panel: "explain" }))),
    lesson.Exercise && [
      html("h3", {}, "Exercise"), html("p", {}, "Here there are no files to copy and no commands to type. Edit above, and then check."),
      button("Open the exercise", () => open(lesson.Start)), button("Check my answer", () => judge(lesson)), button("Show a solution", () => open(lesson.Solution)),
      html("output", { id: "verdict" }),
    ]);
}

function openLesson(index) {
  open(Object.values(contents.lessons[index].Examples)[0], { lesson: String(index), panel: "course" });
  byId("text").scrollTop = 0;
}

function showPanel() {
  const titles = { explain: "How it was compiled", run: "Run", course: "Lesson" };
  if (!Object.hasOwn(titles, state.panel)) state.panel = blank.panel;
  replace("panels", Object.entries(titles).map(([panel, title]) =>
    html("button", { class: classes(panel === state.panel && "current"), onclick: () => (save({ panel }), showPanel(), byId("panels").querySelector(".current").focus()) }, title)));
  for (const panel of Object.keys(titles)) byId(panel).hidden = panel !== state.panel;
  byId("editors").hidden = Boolean(state.enlarged);
  replace("enlarge", state.enlarged ? "Show the editors" : "Hide the editors");
  explain();
}

function showAll() {
  editors["mine.ll"].load(state.IR);
  editors["mine.rules"].load(state.Rules);
  editors["mine.s"].load(state.Assembly, !state.Assembly);
  Object.assign(byId("by-hand"), { checked: Boolean(state.Assembly) });
  for (const [id, value] of Object.entries({ cpu: state.CPU, lesson: state.lesson, launch: state.Launch })) byId(id).value = value;
  replace("output");
  replace("stepper");
  showLesson();
  showPanel();
  return compile();
}

async function followAddress() {
  state = { ...blank, ...contents.lessons[0].Examples["saxpy.ll"] };
  try {
    if (location.hash) state = await decodeState(location.hash.slice(1), blank);
    report("link");
  } catch {
    report("link", [{ Message: "The link is damaged, perhaps cut short, so this is the first example." }]);
  }
  await showAll();
}

async function start() {
  const frame = byId("explain"), loaded = new Promise((resolve) => frame.addEventListener("load", resolve));
  frame.src = "explain.html";
  contents = await (await fetch("contents.json")).json();
  await loaded;
  frame.contentWindow.onstate = (view) => save({ view });
  const title = (lesson) => contents.texts[lesson.Page].match(/<h1>(.*)<\/h1>/)[1];
  replace("cpu", Object.entries(contents.processors).map(([label, names]) => html("optgroup", { label }, names.map((name) => html("option", {}, name)))));
  replace("lesson", contents.lessons.map((lesson, value) => html("option", { value }, title(lesson))));
  const on = (id, event, handler) => byId(id).addEventListener(event, handler);
  on("cpu", "change", (event) => change({ CPU: event.target.value, step: "" }));
  on("lesson", "change", (event) => openLesson(event.target.value));
  on("stop", "click", () => (compiler.stop(), replace("status", "Stopped.")));
  on("copy", "click", async () => (await navigator.clipboard.writeText(location.href), replace("status", "Copied.")));
  on("enlarge", "click", () => (save({ enlarged: state.enlarged ? "" : "yes" }), showPanel()));
  on("launch", "input", (event) => save({ Launch: event.target.value, step: "" }));
  on("launch-form", "submit", (event) => (event.preventDefault(), run()));
  on("by-hand", "change", (event) => (save({ Assembly: event.target.checked ? compiled || "\n" : "", step: "" }), showAll()));
  addEventListener("popstate", followAddress);
  await followAddress();
}

const started = start();
