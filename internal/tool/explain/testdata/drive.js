// Uses the page as a reader would. The test appends this file and a call of run, and reads the verdict from the DOM.

const all = (selector) => [...document.querySelectorAll(selector)];
const texts = (selector) => all(selector).map((element) => element.textContent.trim());
const press = (key, shiftKey) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, shiftKey, bubbles: true }));
const title = () => texts(".card h3")[0];

function click(selector, text) {
  const element = all(selector).find((candidate) => candidate.textContent.includes(text));
  if (!element) throw new Error(`no ${selector} holds ${text}`);
  element.dispatchEvent(new MouseEvent("click", { bubbles: true }));
}

function expect(what, got, pattern) {
  if (!pattern.test(String(got))) throw new Error(`${what}: got ${got}, want ${pattern}`);
}

// stepThrough presses the right arrow until the last step, and returns the titles on the way.
function stepThrough(most) {
  const titles = [];
  for (let before; state.step !== before && titles.length < most; press("ArrowRight")) {
    before = state.step;
    titles.push(title());
    expect("nodes at step " + before, all(".node").length, /^[1-9]/);
    expect("geometry at step " + before, document.querySelector(".scene").outerHTML.includes("NaN"), /false/);
    if (!title().startsWith("after ")) expect("marks of " + title(), texts(".node.matched .tag"), /replaced/);
  }
  return titles;
}

function isInView(element, pane) {
  const inner = element.getBoundingClientRect(), outer = element.closest(pane).getBoundingClientRect();
  return inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1 && inner.left < outer.right && inner.right > outer.left;
}

function visitTabs() {
  for (const name of texts("nav button")) {
    click("nav button", name);
    expect(name, document.getElementById("view").textContent, /^(?![^]*(undefined|\[object|NaN))[^]{20}/);
  }
}

const scenarios = {
  signFlip() {
    expect("steps", stepThrough(100), /^after build,.*split-xor.*xor-signmask-into-select,.*after combine,.*v_cndmask_b32,.*after select/);
    click(".steps .rewrite", "xor-signmask-into-select");
    expect("card", texts(".card"), /negates its sources for free.*\(xor:i32 s=\(select/);
    expect("the line at work", texts("#source .rewritten"), /^%flipped = xor/);
    expect("matched", texts(".node.matched .strong").sort(), /^select,xor$/);
    expect("made", texts(".node.made .strong").sort(), /^bitcast,bitcast,bitcast,fneg,fneg,select$/);
    press("ArrowLeft");
    expect("the step before", title(), /^(?!xor-signmask)/);
    press("ArrowRight", true);
    expect("the end of the pass", title(), /^after combine$/);

    click("#source .line", "xor");
    expect("what the xor became", texts("#last .hit"), /^(v_cndmask[^;]*)-v\d+, -v\d+, vcc$/);
    expect("its nodes", texts(".node.hit .strong"), /fneg/);
    press("Escape");
    expect("hits after Esc", all(".hit").length, /^0$/);
    click("#last .line", "-v");
    expect("where the instruction came from", texts("#source .hit"), /^%chosen = select.*%flipped = xor[^%]*%chosen, \w+$/);
    click("nav button", "Stages");
    for (const stage of all(".stage:not(.idle)")) expect("the trail in " + stage.firstChild.textContent, stage.querySelectorAll(".hit").length, /^[1-9]/);
    visitTabs();
  },

  async goBack() {
    const back = () => new Promise((arrived) => (addEventListener("popstate", () => setTimeout(arrived), { once: true }), history.back()));
    const choose = (selector, value) => Object.assign(document.querySelector(selector), { value }).dispatchEvent(new Event("change"));
    choose(".note select", 2);
    const fragment = location.hash.slice(1);
    press("6");
    expect("the tab", texts("nav .current"), /^Costs$/);
    await back();
    expect("the view before", [texts("nav .current"), state.block], /^DAG and rewrites,2$/);
    show(records, fragment);
    expect("the block after a reload", document.querySelector(".note select").value, /^2$/);
  },

  keyboard() {
    const pressOn = (key) => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    byId("source").focus();
    while (!document.activeElement.textContent.trim().startsWith("%chosen")) pressOn("ArrowDown");
    pressOn("Enter");
    expect("the rewrites that matched it", texts(".steps .hit"), /high-of-select.*xor-signmask-into-select/);
    expect("the count", texts("#last-count"), /^2 lines lit$/);
    press("+");
    const zoom = document.querySelector(".scene").getCTM().a;
    click(".steps .rewrite", "xor-signmask-into-select");
    expect("the zoom", document.querySelector(".scene").getCTM().a === zoom, /true/);
    expect("the replaced node in view", isInView(all(".node.matched").find((node) => node.textContent.includes("replaced")), ".canvas"), /true/);
  },

  panAndZoom() {
    const surface = document.querySelector(".canvas > svg"), place = () => document.querySelector(".node").getBoundingClientRect();
    const first = place();
    surface.dispatchEvent(new PointerEvent("pointerdown", { clientX: 600, clientY: 400 }));
    dispatchEvent(new PointerEvent("pointermove", { clientX: 650, clientY: 430 }));
    dispatchEvent(new PointerEvent("pointerup"));
    dispatchEvent(new PointerEvent("pointermove", { clientX: 0, clientY: 0 }));
    expect("the drag", [place().x - first.x, place().y - first.y].map(Math.round), /^50,30$/);
    surface.dispatchEvent(new WheelEvent("wheel", { deltaY: -200 }));
    expect("the zoom", place().width > 1.3 * first.width, /true/);
    click(".tools button", "Fit");
    const frame = surface.getBoundingClientRect(), scene = document.querySelector(".scene").getBoundingClientRect();
    expect("the fit", scene.left >= frame.left && scene.right <= frame.right && scene.top >= frame.top && scene.bottom <= frame.bottom, /true/);
  },

  wideStruct() {
    expect("steps", stepThrough(200), /expand.*after legalize-types/);
    click("nav button", "Parameters");
    expect("pieces", texts(".bytes div"), records.processor === "sm_80" ? /^i8\n\+0,i64\n\+16,i64\n\+24,/ : /^i8\nv0,i128\nv1, v2, v3, v4,/);
    visitTabs();
  },

  divergentLoop() {
    stepThrough(200);
    click("#source .line", "%count = phi");
    expect("kinds of node", [".node.uniform", ".node.divergent", ".node.outside"].map((kind) => all(kind).length > 0), /^true,true,true$/);
    click("nav button", "Control flow");
    expect("plans", texts(".block .plan"), /Divergent loop.*repeat while any remain.*EXEC is restored/);
    expect("EXEC", texts(".block .exec"), /s_cbranch_execnz/);
    expect("masked edges", all(".edge.masked").length, /^2$/);
    click("nav button", "Registers");
    expect("figures", texts(".figure .name"), /VGPRs,SGPRs/);
    expect("phis and EXEC", texts(".lives .line.traced"), /= phi.*exec/);
    expect("live ranges", all(".life.VGPR").length > 1 && all(".life.SGPR").length > 1, /true/);
    click("nav button", "Costs");
    expect("costs", texts("tr.traced"), /lshr i32 %left, 1\s*[1-9]/);
  },

  kernel() {
    click(".steps .outcome", "afterwards");
    click("#source .line", "store");
    expect("chains", all(".edge.chain").length, /^[1-9]/);
    click("nav button", "Registers");
    expect("occupancy", texts(".figure"), /10 of 10waves of occupancy/);
    visitTabs();
  },

  large() {
    stepThrough(40);
    const rows = all(".steps .rewrite");
    expect("rewrites", rows.length > 500, /true/);
    for (const row of rows.filter((_, i) => i % 100 === 0)) {
      row.click();
      expect("nodes on show", all(".node").length < 200, /true/);
    }
    all("#source .line").findLast((line) => /store.*addrspace\(1\)/.test(line.textContent)).click();
    expect("the assembly in view", isInView(all("#last .hit")[0], ".listing"), /true/);
    for (const name of ["Registers", "Costs"]) {
      click("nav button", name);
      expect("the row in view in " + name, isInView(all("#view .hit")[0], ".sheet"), /true/);
    }
    visitTabs();
  },

  longBlock() {
    expect("the note", texts(".tools .note"), /^\d\d of [5-9]\d\d nodes Show all$/);
    click("#source .line", "%x400 =");
    expect("the traced node", all(".node.hit:not(.outside)").length, /^1$/);
    const before = texts(".node");
    click(".node.outside", "");
    expect("a move to a neighbour", String(texts(".node")) !== String(before), /true/);
    click(".tools button", "Show all");
    expect("all nodes", all(".node").length > 500, /true/);
    expect("all of them in view", all(".node").every((node) => isInView(node, ".canvas")), /true/);
  },

  hostile() {
    stepThrough(100);
    expect("the name", texts("#function option"), /^@<\/script><script>window.broken=1/);
    expect("the source", texts("#source .line"), /<img src=x/);
    for (const name of texts("nav button")) {
      click("nav button", name);
      expect("markup in " + name, [all("img, [onload], [onerror]").length, window.broken], /^0,$/);
    }
    const choice = document.getElementById("function");
    choice.value = 1;
    choice.dispatchEvent(new Event("change"));
    expect("the second function", texts("#source .line")[0], /\.\.\/up/);
    visitTabs();
  },
};

// run leaves only the verdict in the document. The test has collected earlier errors in window.errors.
async function run(name) {
  try {
    await scenarios[name]();
  } catch (error) {
    errors.push(error.stack);
  }
  document.body.textContent = errors.length ? errors.join("\n") : "passed " + name;
}
