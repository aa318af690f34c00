// The picture of one block of the DAG at one step. Values flow downwards.

// A block with more nodes than this is shown only around the nodes of interest, until all is asked for.
const mostNodes = 48;

// nodesAt returns the graph of a step, by node number.
function nodesAt(step) {
  return new Map(currentFunction().nodes.filter((node) => node.born <= step && !(node.died <= step)).map((node) => [node.id, node]));
}

const inputsOf = (node) => [...(node.args ?? []), ...(node.chain ? [node.chain] : [])];

// around returns the focus and its nearest neighbours among the members.
function around(members, focus) {
  const neighbours = new Map(members.map((node) => [node.id, []]));
  for (const node of members) {
    for (const id of inputsOf(node).filter((id) => neighbours.has(id))) {
      neighbours.get(node.id).unshift(id);
      neighbours.get(id).push(node.id);
    }
  }
  const chosen = new Set(focus.filter((id) => neighbours.has(id)).slice(0, 2 * mostNodes));
  if (!chosen.size) chosen.add(members[0].id);
  const mostNeighbours = 6; // of one node, so that a base address does not fill the picture with its users
  for (const id of chosen) {
    for (const next of neighbours.get(id).slice(0, mostNeighbours)) {
      if (chosen.size < mostNodes / 2) chosen.add(next);
    }
  }
  return members.filter((node) => chosen.has(node.id));
}

function nodeShape(width, height, kind, tooltip, ...content) {
  return svg("g", { class: classes("node", kind) }, svg("title", {}, tooltip),
    svg("rect", { class: "halo", x: -5, y: -5, width: width + 10, height: height + 10, rx: 10 }),
    svg("rect", { class: "box", width, height, rx: 6 }), content);
}

const describeNode = (node) => `t${node.id}: ${node.type} = ${node.operation} ${node.operands ?? ""}`;

function nodeBox(node, divergence, mark) {
  // A node's flags and details go on the small line, so that the boxes stay narrow.
  const [, name, details] = node.operation.match(/^(arg .*|[^ <]*) ?(.*)$/);
  const heading = clip(`t${node.id}: ${node.type} ${details}`.trim(), 44), operands = clip(node.operands ? " " + node.operands : "", 34);
  const width = 16 + characterWidth * Math.max((name + operands).length, 0.88 * (heading.length + (mark ? mark.tag.length + 1 : 0))), height = 38;
  const element = nodeShape(width, height, classes(divergence, mark?.kind), describeNode(node),
    svg("text", { class: "small", x: 8, y: 14 }, heading),
    mark && svg("text", { class: "tag", x: width - 7, y: 14 }, mark.tag),
    svg("text", { x: 8, y: 30 }, svg("tspan", { class: "strong" }, name), operands));
  return { key: "t" + node.id, width, height, element: traceable(element, currentFunction().origins[node.id] ?? []) };
}

// outsideBox stands for an operand that is not in the picture, or that comes round a loop.
function outsideBox(node, divergence, mark, goTo) {
  const text = `t${node.id} in bb.${node.block}`, width = 14 + 0.88 * characterWidth * text.length, height = 20;
  const element = nodeShape(width, height, classes("outside traced", divergence, mark?.kind), describeNode(node) + "\nClick to go there.",
    svg("text", { class: "small", x: 7, y: 14 }, text));
  element.addEventListener("click", () => goTo(node));
  return { key: "outside" + node.id, width, height, element: follows(element, currentFunction().origins[node.id] ?? []) };
}

function marksOf(rewrite) {
  const marks = new Map();
  if (!rewrite) return marks;
  for (const id of rewrite.matched) marks.set(id, { kind: "matched", tag: id === rewrite.matched[0] ? "replaced" : "matched" });
  for (const id of rewrite.made) marks.set(id, { kind: "made", tag: "new" });
  return marks.set(rewrite.result, { kind: "made", tag: "result" });
}

// drawDAG draws some nodes of one block.
function drawDAG(canvas, nodes, shown, step, goTo) {
  const known = currentFunction().stages[step.stage].knowsDivergence, marks = marksOf(step.rewrite);
  const divergence = (node) => (node.divergent ? "divergent" : known && node.type !== "void" && "uniform");
  const boxes = new Map(shown.map((node) => ["t" + node.id, nodeBox(node, divergence(node), marks.get(node.id))]));
  const keyOf = (id, isPhiOperand) => {
    if (boxes.has("t" + id) && !isPhiOperand) return "t" + id;
    const box = outsideBox(nodes.get(id), divergence(nodes.get(id)), marks.get(id), goTo);
    return boxes.set(box.key, box) && box.key;
  };
  const edges = [];
  for (const node of shown) {
    for (const id of new Set(node.args)) {
      if (nodes.has(id)) edges.push({ from: keyOf(id, node.phi), to: "t" + node.id, kind: "plain" });
    }
    if (nodes.has(node.chain)) edges.push({ from: keyOf(node.chain), to: "t" + node.id, kind: "chain" });
  }
  const { matched, result, constant } = step.rewrite ?? {};
  if (matched && boxes.has("t" + matched[0])) {
    if (constant) {
      const width = 16 + characterWidth * constant.length;
      boxes.set("constant", { key: "constant", width, height: 24, element: nodeShape(width, 24, "made", constant, svg("text", { x: 8, y: 16 }, constant)) });
    }
    if (constant || nodes.has(result)) edges.push({ from: constant ? "constant" : keyOf(result), to: "t" + matched[0], kind: "becomes" });
  }
  canvas.draw([...boxes.values()], edges, layered);
}
