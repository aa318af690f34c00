// A graph that dagre lays out, and that can be dragged and zoomed.

// characterWidth is that of the graphs' monospaced font, whichever the browser found.
const characterWidth = (() => {
  const context = document.createElement("canvas").getContext("2d");
  context.font = "12px " + getComputedStyle(document.documentElement).getPropertyValue("--mono");
  return context.measureText("0").width;
})();

const edgeColors = { plain: "#7d8898", chain: "var(--chain)", becomes: "var(--made)", masked: "var(--divergent-edge)" };

class Canvas {
  constructor() {
    this.scene = svg("g", { class: "scene" });
    this.note = html("span", { class: "note" });
    this.places = new Map();
    this.view = { x: 0, y: 0, scale: 1 };
    const arrows = Object.entries(edgeColors).map(([kind, color]) =>
      svg("marker", { id: "arrow-" + kind, viewBox: "0 0 8 8", refX: 7, refY: 4, markerWidth: 9, markerHeight: 9, markerUnits: "userSpaceOnUse", orient: "auto" },
        svg("path", { d: "M0 1L8 4L0 7z", style: "fill:" + color })));
    this.surface = svg("svg", { onwheel: (event) => this.wheel(event), onpointerdown: (event) => this.drag(event) }, svg("defs", {}, arrows), this.scene);
    const zoom = (factor) => () => this.zoom(factor, this.surface.clientWidth / 2, this.surface.clientHeight / 2);
    this.element = html("div", { class: "canvas" }, this.surface,
      html("div", { class: "tools" }, this.note,
        html("button", { title: "Zoom out", onclick: zoom(0.8) }, "−"),
        html("button", { title: "Zoom in", onclick: zoom(1.25) }, "+"),
        html("button", { title: "Show all of it", onclick: () => this.fit([], 0) }, "Fit")));
    new ResizeObserver(() => this.element.isConnected && this.refit?.()).observe(this.element);
  }

  // draw takes boxes {key, width, height, element} and edges {from, to, kind, label}, which lead downwards.
  draw(boxes, edges, spacing) {
    const graph = new dagre.graphlib.Graph({ multigraph: true });
    graph.setGraph({ ...spacing, edgesep: 10, ranker: boxes.length > 200 ? "tight-tree" : "network-simplex" });
    const looped = new Set(edges.filter((edge) => edge.from === edge.to).map((edge) => edge.from));
    for (const box of boxes) graph.setNode(box.key, { width: box.width + (looped.has(box.key) ? 2 * loopRoom : 0), height: box.height });
    edges.forEach((edge, i) => {
      if (edge.from === edge.to) return;
      const room = edge.label ? { width: edge.label.length * characterWidth, height: 12, labelpos: "r", labeloffset: 4 } : {};
      graph.setEdge(edge.from, edge.to, room, "e" + i);
    });
    dagre.layout(graph);
    this.size = graph.graph();
    this.places = new Map(boxes.map((box) => [box.key, { ...graph.node(box.key), width: box.width }]));
    const curves = edges.map((edge, i) => {
      const from = this.places.get(edge.from), to = this.places.get(edge.to);
      const laid = from === to ? loopAt(from) : dock(graph.edge(edge.from, edge.to, "e" + i), from, to);
      return [
        svg("path", { class: "edge " + edge.kind, d: curveThrough(laid.points), "marker-end": `url(#arrow-${edge.kind})` }),
        edge.label && svg("text", { class: "small", x: laid.x, y: laid.y + 4, "text-anchor": "middle" }, edge.label),
      ];
    });
    for (const { key, width, height, element } of boxes) {
      const { x, y } = this.places.get(key);
      element.setAttribute("transform", `translate(${x - width / 2} ${y - height / 2})`);
    }
    this.scene.replaceChildren();
    fill(this.scene, {}, [curves, boxes.map((box) => box.element)]);
  }

  // fit shows the whole graph, or if that would be smaller than leastScale, the part around some boxes.
  fit(keys, leastScale = 0.7) {
    const margin = 22, top = 20, width = this.surface.clientWidth - 2 * margin, height = this.surface.clientHeight - 2 * margin - top;
    const scale = Math.max(Math.min(width / this.size.width, height / this.size.height, 1.2), leastScale);
    const focus = keys.map((key) => this.places.get(key)).filter(Boolean);
    const start = (axis, extent, room) => {
      const spare = room - extent * scale;
      const middle = focus.length ? focus.reduce((sum, place) => sum + place[axis], 0) / focus.length : 0;
      return margin + (spare >= 0 ? spare / 2 : Math.max(spare, Math.min(0, room / 2 - middle * scale)));
    };
    this.look({ scale, x: start("x", this.size.width, width), y: top + start("y", this.size.height, height) });
    this.refit = () => this.fit(keys, leastScale);
  }

  look(view) {
    this.view = view;
    this.refit = null; // a view that the reader chose outlasts a change of size
    this.scene.setAttribute("transform", `translate(${view.x} ${view.y}) scale(${view.scale})`);
  }

  zoom(factor, aboutX, aboutY) {
    const { x, y, scale } = this.view;
    factor = Math.min(Math.max(scale * factor, 0.02), 4) / scale;
    this.look({ scale: scale * factor, x: aboutX - (aboutX - x) * factor, y: aboutY - (aboutY - y) * factor });
  }

  wheel(event) {
    event.preventDefault();
    const corner = this.surface.getBoundingClientRect(), pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    this.zoom(Math.exp(-pixels / 500), event.clientX - corner.left, event.clientY - corner.top);
  }

  drag(start) {
    const from = this.view, held = new AbortController(), options = { signal: held.signal };
    addEventListener("pointermove", (event) => {
      const dx = event.clientX - start.clientX, dy = event.clientY - start.clientY;
      if (Math.hypot(dx, dy) < 4 && this.view === from) return;
      this.scene.style.pointerEvents = "none"; // so that the end of a drag is no click on a node
      this.look({ ...from, x: from.x + dx, y: from.y + dy });
    }, options);
    const release = () => {
      held.abort();
      this.scene.style.pointerEvents = "";
    };
    addEventListener("pointerup", release, options);
    addEventListener("pointercancel", release, options);
  }
}

// loopRoom is the width of an edge from a box to itself, with its label.
const loopRoom = 70;

function loopAt({ x, y, width, height }) {
  const side = x + width / 2, out = side + 30, low = y + height / 2 - 14, high = y - height / 2 + 14;
  return { x: out + 20, y, points: [{ x: side, y: low }, { x: out, y: low }, { x: out, y: high }, { x: side, y: high }] };
}

// dock has an edge leave and reach its boxes by the sides that face each other, and so pass behind no neighbour.
function dock(laid, from, to) {
  const bends = laid.points.slice(1, -1), down = Math.sign(to.y - from.y);
  const port = (box, toward, side) => {
    const reach = box.width / 2 - 8;
    return { x: box.x + reach * Math.tanh((toward.x - box.x) / (3 * reach)), y: box.y + (side * box.height) / 2 };
  };
  const start = port(from, bends[0], down), end = port(to, bends.at(-1), -down);
  if (bends.length === 1) bends[0] = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
  return { ...laid, points: [start, { x: start.x, y: start.y + 8 * down }, ...bends, { x: end.x, y: end.y - 14 * down }, end] };
}

// curveThrough rounds the corners of a line through some points.
function curveThrough(points) {
  const spell = ({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`;
  let path = "M" + spell(points[0]);
  for (let i = 1; i < points.length - 1; i++) {
    const here = points[i], next = points[i + 1];
    const end = i === points.length - 2 ? next : { x: (here.x + next.x) / 2, y: (here.y + next.y) / 2 };
    path += `Q${spell(here)} ${spell(end)}`;
  }
  return path;
}
