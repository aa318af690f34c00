// A graph that can be dragged and zoomed.

// characterWidth is that of the graphs' monospaced font, whichever the browser found.
const characterWidth = (() => {
  const context = document.createElement("canvas").getContext("2d");
  context.font = "12px " + getComputedStyle(document.documentElement).getPropertyValue("--mono");
  return context.measureText("0").width;
})();

const edgeColors = { plain: "var(--edge)", chain: "var(--chain)", becomes: "var(--made)", masked: "var(--divergent-edge)" };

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
        html("button", { title: "Zoom out (-)", "data-key": "-", onclick: zoom(0.8) }, "−"),
        html("button", { title: "Zoom in (+)", "data-key": "+", onclick: zoom(1.25) }, "+"),
        html("button", { title: "Show all of it (0)", "data-key": "0", onclick: () => this.fitAll() }, "Fit")));
    new ResizeObserver(() => this.element.isConnected && this.refit?.()).observe(this.element);
  }

  // draw takes boxes {key, width, height, element}, edges {from, to, kind, label} and one of the layouts of layout.js.
  draw(boxes, edges, layout) {
    if (this.scene.contains(document.activeElement)) this.element.focus(); // the node that has it is about to go
    const { size, places, routes } = layout(boxes, edges);
    Object.assign(this, { size, places });
    const curves = edges.map(({ kind, label }, i) => [
      svg("path", { class: "edge " + kind, d: curveThrough(routes[i]), "marker-end": `url(#arrow-${kind})` }),
      label && svg("text", { class: "small", x: routes[i].label.x, y: routes[i].label.y }, label),
    ]);
    for (const { key, width, height, element } of boxes) {
      const { x, y } = places.get(key);
      element.setAttribute("transform", `translate(${x - width / 2} ${y - height / 2})`);
    }
    this.scene.replaceChildren();
    fill(this.scene, {}, [boxes.map((box) => box.element), curves]);
  }

  // fit shows the whole graph if its text is then readable, and otherwise the part around some boxes. A zoom that the reader chose stays.
  fit(keys, leastScale = 0.92) {
    const margin = 22, top = 20, width = this.surface.clientWidth - 2 * margin, height = this.surface.clientHeight - 2 * margin - top;
    const scale = this.chosenScale ?? Math.max(Math.min(width / this.size.width, height / this.size.height, 1.2), leastScale);
    const focus = keys.map((key) => this.places.get(key)).filter(Boolean);
    if (!focus.length) focus.push([...this.places.values()].reduce((a, b) => (b.y < a.y ? b : a)));
    const start = (axis, extent, room) => {
      const spare = room - this.size[extent] * scale, edges = (side) => focus.map((place) => place[axis] + (side * place[extent]) / 2);
      const low = Math.min(...edges(-1)), high = Math.max(...edges(1));
      const middle = (high - low) * scale <= room ? (low + high) / 2 : focus[0][axis]; // the first matters most
      return margin + (spare >= 0 ? spare / 2 : Math.max(spare, Math.min(0, room / 2 - middle * scale)));
    };
    this.look({ scale, x: start("x", "width", width), y: top + start("y", "height", height) });
    this.refit = () => this.fit(keys, leastScale);
  }

  fitAll() {
    this.chosenScale = null;
    this.fit([], 0);
  }

  look(view) {
    this.view = view;
    this.refit = null; // a view that the reader chose outlasts a change of size
    this.scene.setAttribute("transform", `translate(${view.x} ${view.y}) scale(${view.scale})`);
  }

  zoom(factor, aboutX, aboutY) {
    const { x, y, scale } = this.view;
    factor = Math.min(Math.max(scale * factor, 0.02), 4) / scale;
    this.chosenScale = scale * factor;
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
