// Uses the playground as a student would, and posts the verdict to the test's server.
"use strict";

const textOf = (selector, root = document) => [...root.querySelectorAll(selector)].map((element) => element.textContent).join("\n");
const press = (selector, text) => [...document.querySelectorAll(selector)].find((element) => element.textContent.includes(text)).click();
const pick = (id, value) => Object.assign(byId(id), { value }).dispatchEvent(new Event("change"));
const type = (file, insert) => editors[file].view.dispatch({ changes: { from: 0, to: editors[file].text.length, insert } });
const assembly = () => editors["mine.s"].text;

async function until(what, read, pattern) {
  for (const deadline = Date.now() + 60_000; !pattern.test(read()); await new Promise((resume) => setTimeout(resume, 30))) {
    if (Date.now() > deadline) throw new Error(`${what}: got ${read()}, want ${pattern}\n${textOf("#problems")}`);
  }
}

const hostile = 'define i32 @"<img src=x onerror=broken=1>"(i32 %a, i32 %b) {\n  %r = sub i32 %a, %b\n  ret i32 %r\n}\n';

async function edit() {
  await until("the first example", assembly, /global_load_dword/);
  pick("cpu", "sm_80");
  type("mine.ll", "define i32 @f() {\n  ret i32 %<b>\n}");
  await until("an error at its line", () => textOf("#problems"), /^mine.ll:2: /);
  await until("its mark", () => document.querySelectorAll("#ir .cm-lint-marker-error").length, /^1$/);
  type("mine.ll", hostile);
  await until("PTX", assembly, /sub\.s32/);
  type("mine.rules", "wrong: (sub a b) => (xor a b)");
  await until("the rule at work", assembly, /xor\.b32/);
  await until("the counterexample", () => textOf("#problems"), /mine.rules:1: wrong is wrong for[^]*a = /);
  await until("the step on the page", () => textOf(".steps", byId("explain").contentDocument), /wrong/);
  byId("explain").contentWindow.chooseTab("costs");
  await saving;
}

async function afterReload() {
  await until("the edits", () => editors["mine.rules"].text + state.CPU, /^wrong: .*sm_80$/);
  await until("the view", () => textOf("nav .current", byId("explain").contentDocument), /^Costs$/);
  await until("markup from the input", () => document.images.length + byId("explain").contentDocument.images.length, /^0$/);
  for (const [index, lesson] of contents.lessons.entries()) {
    pick("lesson", index);
    await until("the text", () => textOf("#text h1"), new RegExp(`^${index + 1}\\. `));
    for (const [button, verdict] of lesson.Exercise ? [["Open the exercise", /^Not yet: ./], ["Show a solution", /^That is right/]] : []) {
      press("#tasks button", button);
      press("#tasks button", "Check my answer");
      await until(lesson.Page, () => textOf("#verdict"), verdict);
    }
  }
  pick("lesson", 4);
  press("#panels button", "Run");
  press("#run button", "Run");
  await until("the result", () => textOf("#output"), /0,1,2,5|1,2,3,6/);
  await until("a lane that has left", () => (press("#stepper button", "▶"), textOf(".lanes th")), /0 off[^]*3 on/);

  Object.assign(byId("launch"), { value: "--call f --step-limit 100000000000" }).dispatchEvent(new Event("input"));
  byId("by-hand").click();
  type("mine.s", "f:\n.L1:\n s_branch .L1\n");
  press("#run button", "Run");
  await until("an endless run", () => textOf("#status"), /Running/);
  byId("stop").click();
  pick("lesson", 0);
  await until("a compilation after Stop", assembly, /ds_read/);
  await until("what was loaded from elsewhere", () => performance.getEntriesByType("resource").filter(({ name }) => !name.startsWith(origin)).length, /^0$/);
}

const tell = (body) => fetch("verdict", { method: "POST", body });
addEventListener("error", (event) => tell(event.message));
addEventListener("unhandledrejection", (event) => tell(event.reason.stack));
started.then(async () => {
  if (sessionStorage.hasReloaded) return afterReload().then(() => tell("passed"));
  await edit();
  sessionStorage.hasReloaded = true;
  location.reload();
});
