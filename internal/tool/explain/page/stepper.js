// The Rewrites tab: a step for each rewrite, and one for the end of each pass.

// pointAt marks the IR line that a rewrite works on, or none.
function pointAt(number) {
  const source = document.getElementById("source");
  for (const line of source.children) line.classList.toggle("rewritten", line.origins?.includes(number) ?? false);
  reveal(source, source.querySelector(".rewritten"));
}

function rewritesView() {
  const fn = currentFunction(), canvas = new Canvas();
  const card = html("div", { class: "card" }), key = html("div"), list = html("div", { class: "steps" });
  const rewritesIn = fn.stages.map(() => 0);
  for (const step of fn.steps) rewritesIn[step.stage] += step.rewrite ? 1 : 0;
  // The arrow keys pass over the ends of passes that did nothing.
  const isIdle = (stage) => !fn.stages[stage].lines && !rewritesIn[stage] && fn.stages[stage].knowsDivergence === fn.stages[stage - 1]?.knowsDivergence;
  const stops = [...fn.steps.keys()].filter((i) => !isIdle(fn.steps[i].stage));
  const stageEnds = stops.filter((i) => !fn.steps[i].rewrite);

  const rows = fn.steps.map((step, i) => {
    const stage = fn.stages[step.stage], onclick = () => go(i);
    if (!step.rewrite) {
      if (rewritesIn[step.stage]) return html("div", { class: "outcome", onclick }, "the DAG afterwards");
      const idle = isIdle(step.stage);
      return html("div", { class: classes("pass", idle && "idle"), title: stage.does, onclick }, stage.name, idle && ": no change");
    }
    const { name } = records.rules[step.rewrite.rule];
    return follows(html("div", { class: "rewrite", title: name, onclick }, name), step.rewrite.origins ?? []);
  });
  const heading = (step, i) => step.rewrite && fn.steps[i - 1]?.stage !== step.stage &&
    html("div", { class: "pass", title: fn.stages[step.stage].does, onclick: () => go(i) }, fn.stages[step.stage].name);
  const omitted = fn.omitted > 0 && html("div", { class: "dim" }, `${count(fn.omitted, "later rewrite")} not recorded`);
  const onward = fn.steps.at(-1).stage < fn.stages.length - 1 && html("div", { class: "pass idle", onclick: () => chooseTab("stages") }, "machine code: see Stages →");
  fill(list, {}, [fn.steps.map((step, i) => [heading(step, i), rows[i]]), omitted, onward]);

  function showCard(step) {
    const stage = fn.stages[step.stage], rule = step.rewrite && records.rules[step.rewrite.rule];
    const button = (text, title, direction) => html("button", { title, onclick: () => move(direction, stops) }, text);
    const controls = html("span", { class: "controls" }, `${stops.filter((i) => i <= state.step).length} of ${stops.length}`,
      button("◀", "Previous step (left arrow)", -1), button("▶", "Next step (right arrow)", 1));
    const title = rule ? [html("h3", {}, rule.name), html("span", { class: "dim" }, "in " + stage.name)] : html("h3", {}, "after " + stage.name);
    card.replaceChildren(html("div", { class: "title" }, title, controls));
    fill(card, {}, rule
      ? [html("p", {}, rule.reason || stage.does), rule.text ? html("pre", {}, rule.text) : html("p", { class: "dim" }, "This rewrite is an algorithm, written in Go.")]
      : [
        html("p", {}, stage.does, " ", isIdle(step.stage) ? "Here it changed nothing." : rewritesIn[step.stage] > 0 && `It made ${count(rewritesIn[step.stage], "rewrite")}.`),
        html("p", { class: "dim" }, "← and → step through the rewrites, and with Shift through the passes. Drag to pan and scroll to zoom. Click a node to trace it, and press Esc to let go. Tab, ↑, ↓ and Enter do the same without a mouse."),
      ]);
    key.replaceChildren(legend(
      fn.stages.at(-1).knowsDivergence && ["divergent", "divergent"], stage.knowsDivergence && ["uniform", "uniform"],
      rule && ["matched", "matched"], rule && ["made", "takes its place"],
      ["chain", "chain: memory order"], ["outside", "elsewhere"], ["traces", "traced"]));
  }

  // showBlock draws the block of the first node of the focus, or else the block that was on show.
  function showBlock(focus, whole) {
    const step = fn.steps[state.step], nodes = nodesAt(state.step), all = [...nodes.values()];
    const blocks = [...new Set(all.map((node) => node.block))].sort((a, b) => a - b);
    const block = (state.block = nodes.get(focus[0])?.block ?? (blocks.includes(state.block) ? state.block : blocks[0]));
    const members = all.filter((node) => node.block === block).sort((a, b) => a.id - b.id);
    const shown = whole || members.length <= mostNodes ? members : around(members, focus);
    drawDAG(canvas, nodes, shown, step, (node) => showBlock([node.id]));
    const choose = (event) => {
      state.block = Number(event.target.value);
      showBlock([]);
      canvas.element.focus();
    };
    canvas.note.replaceChildren();
    fill(canvas.note, {}, [
      blocks.length > 1 && html("select", { "aria-label": "Block", onchange: choose },
        blocks.map((b) => html("option", b === block ? { value: b, selected: "" } : { value: b }, `bb.${b} of ${blocks.length}`))),
      shown.length < members.length && [` ${shown.length} of ${members.length} nodes `, html("button", { onclick: () => showBlock(focus, true) }, "Show all")],
    ]);
    if (whole) canvas.fitAll();
    else canvas.fit(focus.map((id) => "t" + id));
    writeFragment();
  }

  // tracedNodes puts those of the block on show first.
  function tracedNodes() {
    const traced = [...nodesAt(state.step).values()].filter((node) => isTraced(fn.origins[node.id] ?? []));
    return traced.sort((a, b) => (b.block === state.block) - (a.block === state.block)).map((node) => node.id);
  }

  // go shows a step. When the view is only being restored, the block that the address names stays.
  function go(index, keepsBlock) {
    const step = fn.steps[index];
    rows[state.step].classList.remove("current");
    state.step = index;
    rows[index].classList.add("current");
    reveal(list, rows[index]);
    showCard(step);
    pointAt(step.rewrite ? step.rewrite.origins?.[0] : undefined);
    const focus = step.rewrite ? [...step.rewrite.matched, step.rewrite.result, ...step.rewrite.made] : tracedNodes(), nodes = nodesAt(index);
    showBlock(focus.filter((id) => !keepsBlock || nodes.get(id)?.block === state.block));
  }

  function move(direction, among) {
    const next = direction > 0 ? among.find((i) => i > state.step) : among.findLast((i) => i < state.step);
    if (next !== undefined) go(next);
  }

  const view = html("div", { class: "stepper" }, card, canvas.element, key, list);
  view.onshow = () => go(state.step, true);
  view.onarrow = (direction, byPass) => move(direction, byPass ? stageEnds : stops);
  view.ontrace = (picked) => {
    const traced = tracedNodes();
    if (traced.length && !view.contains(picked)) showBlock(traced);
  };
  return view;
}
