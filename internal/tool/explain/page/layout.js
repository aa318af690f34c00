// A layout takes boxes and edges. It returns the size of the picture, the centre of each box by its key,
// and for each edge a route: the points to draw it through.

// layered has dagre put each box of an acyclic graph below those that lead to it.
function layered(boxes, edges) {
  const graph = new dagre.graphlib.Graph({ multigraph: true });
  graph.setGraph({ nodesep: 16, ranksep: 32, edgesep: 10, ranker: boxes.length > 200 ? "tight-tree" : "network-simplex" });
  for (const { key, width, height } of boxes) graph.setNode(key, { width, height });
  edges.forEach(({ from, to }, i) => graph.setEdge(from, to, {}, "e" + i));
  dagre.layout(graph);
  return {
    size: graph.graph(),
    places: new Map(boxes.map(({ key }) => [key, graph.node(key)])),
    routes: edges.map(({ from, to }, i) => dock(graph.edge(from, to, "e" + i).points.slice(1, -1), graph.node(from), graph.node(to))),
  };
}

// dock has an edge leave and reach its boxes by the sides that face each other, and so cross no neighbour.
function dock(bends, from, to) {
  const down = Math.sign(to.y - from.y);
  const port = (box, toward, side) => {
    const reach = box.width / 2 - 8;
    return { x: box.x + reach * Math.tanh((toward.x - box.x) / (3 * reach)), y: box.y + (side * box.height) / 2 };
  };
  const start = port(from, bends[0], down), end = port(to, bends.at(-1), -down);
  if (bends.length === 1) bends[0] = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
  return [start, { x: start.x, y: start.y + 8 * down }, ...bends, { x: end.x, y: end.y - 14 * down }, end];
}

// inOrder stacks the boxes as they are given. Edges that skip ahead run on the right and those that lead back
// on the left, each in the innermost track that is free.
function inOrder(boxes, edges) {
  const gap = 30, firstTrack = 48, pitch = 14, index = new Map(boxes.map((box, i) => [box.key, i]));
  const spans = edges.map(({ from, to }) => {
    const [a, b] = [index.get(from), index.get(to)];
    return { side: b === a + 1 ? 0 : b > a ? 1 : -1, first: Math.min(a, b), last: Math.max(a, b) };
  });
  const placed = [];
  for (const span of spans.filter((s) => s.side).sort((s, t) => s.last - s.first - (t.last - t.first))) {
    const crossed = placed.filter((other) => other.side === span.side && other.first < span.last && span.first < other.last);
    span.track = crossed.reduce((track, other) => Math.max(track, other.track + 1), 0);
    placed.push(span);
  }
  const half = boxes.reduce((most, box) => Math.max(most, box.width), 0) / 2;
  const room = (side) => placed.filter((s) => s.side === side).reduce((most, s) => Math.max(most, firstTrack + pitch * s.track), 0);
  const middle = room(-1) + half, places = new Map();
  let top = 0;
  for (const { key, width, height } of boxes) {
    places.set(key, { x: middle, y: top + height / 2, width, height });
    top += height + gap;
  }
  const routes = edges.map((edge, i) => {
    const from = places.get(edge.from), to = places.get(edge.to), { side, track } = spans[i];
    const bottom = from.y + from.height / 2, top = to.y - to.height / 2;
    if (!side) return Object.assign([bottom, bottom + 1, top].map((y) => ({ x: middle, y })), { label: { x: middle + 8, y: bottom + 18 } });
    const start = { x: middle + (side * from.width) / 2, y: bottom - 12 }, end = { x: middle + (side * to.width) / 2, y: top + 12 };
    const x = middle + side * (half + firstTrack + pitch * track), corner = 12 * side;
    const points = [
      start, { x: x - corner * 2, y: start.y }, { x, y: start.y }, { x, y: start.y + corner },
      { x, y: end.y - corner }, { x, y: end.y }, { x: x - corner * 2, y: end.y }, end,
    ];
    return Object.assign(points, { label: { x: start.x + (side > 0 ? 5 : -37), y: start.y - 4 } });
  });
  return { size: { width: middle + half + room(1), height: top - gap }, places, routes };
}
