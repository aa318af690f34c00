// What is on show, and the tracing of a click through every view.
// Strings from the records become text nodes or attribute values, and never markup.

const records = JSON.parse(document.getElementById("records").textContent);

// The fields of state are kept in the URL's fragment, so that a link leads to the same picture.
// lines holds the numbers of the IR lines that are being traced.
const state = { fn: 0, tab: "rewrites", step: 0, lines: [] };

const currentFunction = () => records.functions[state.fn];

function readFragment() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const index = (name, list) => (list[Number(fields.get(name))] ? Number(fields.get(name)) : 0);
  state.fn = index("fn", records.functions);
  state.step = index("step", currentFunction().steps);
  state.tab = fields.get("tab") ?? "rewrites";
  state.lines = fields.get("lines")?.split("-").map(Number).filter(Boolean) ?? [];
}

function writeFragment() {
  history.replaceState(null, "", "#" + new URLSearchParams({ ...state, lines: state.lines.join("-") }));
}

// fill gives an element attributes, "on..." handlers and children. Absent children are skipped.
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else element.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity)) {
    if (child || child === 0) element.append(child);
  }
  return element;
}

const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) => fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
const classes = (...names) => names.filter(Boolean).join(" ");
const clip = (text, length) => (text.length > length ? text.slice(0, length - 1) + "…" : text);
const count = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;
const originsOf = (line) => (line.node ? currentFunction().origins[line.node] : line.origins) ?? [];
const isTraced = (origins) => origins.some((line) => state.lines.includes(line));

// follows has an element light up when one of its origins is traced.
function follows(element, origins) {
  element.origins = origins;
  element.classList.add("follows");
  element.classList.toggle("hit", isTraced(origins));
  return element;
}

// traceable also lets a click on the element trace its origins. A second click lets go.
function traceable(element, origins) {
  if (!origins.length) return element;
  element.classList.add("traced");
  element.addEventListener("click", () => (element.classList.contains("picked") ? trace([]) : trace(origins, element)));
  return follows(element, origins);
}

function trace(lines, picked) {
  state.lines = lines;
  for (const element of document.querySelectorAll(".follows")) {
    element.classList.toggle("hit", isTraced(element.origins));
    element.classList.toggle("picked", element === picked);
  }
  revealHits(picked);
  writeFragment();
  document.getElementById("view").firstChild.ontrace?.(picked);
}

// revealHits scrolls each listing to its first hit, except the one that was clicked in.
function revealHits(picked) {
  for (const listing of document.querySelectorAll(".listing")) {
    if (!listing.contains(picked ?? null)) reveal(listing, listing.querySelector(".hit"));
  }
}

// reveal scrolls one pane, where scrollIntoView would move those around it too.
function reveal(pane, element) {
  if (!element) return;
  const outer = pane.getBoundingClientRect(), inner = element.getBoundingClientRect();
  if (inner.top < outer.top || inner.bottom > outer.bottom) pane.scrollTop += inner.top - outer.top - outer.height / 3;
}

const isLabel = (line) => /^[^\s].*:/.test(line.text) && !line.origins;

function lineElement(line, extraClass) {
  return traceable(html("div", { class: classes("line", isLabel(line) && "label", extraClass) }, line.text), originsOf(line));
}

// linesAfter returns the function as a stage left it, which is as the last one to change it did.
const linesAfter = (stage) => currentFunction().stages.slice(0, stage + 1).findLast((s) => s.lines).lines;
const lastLines = () => linesAfter(currentFunction().stages.length - 1);

const legend = (...entries) =>
  html("div", { class: "legend" }, entries.filter(Boolean).map(([kind, text]) => html("span", {}, kind && html("i", { class: kind }), text)));
