// What is on show, and the tracing of a click through every view.

let records = JSON.parse(byId("records").textContent);

// The fields of state are kept in the URL's fragment, so that a link leads to the same picture.
// lines holds the numbers of the IR lines that are being traced.
const state = { fn: 0, tab: "rewrites", step: 0, block: 0, lines: [] };

const currentFunction = () => records.functions[state.fn];

function readFragment(fragment) {
  const fields = new URLSearchParams(fragment);
  const index = (name, list) => (list[Number(fields.get(name))] ? Number(fields.get(name)) : 0);
  state.fn = index("fn", records.functions);
  state.step = index("step", currentFunction().steps);
  state.block = Number(fields.get("block")) || 0;
  state.tab = fields.get("tab") ?? "rewrites";
  state.lines = fields.get("lines")?.split("-").map(Number).filter(Boolean) ?? [];
}

// writeFragment tells the playground, which sets onstate, or else the address.
function writeFragment() {
  const fragment = String(new URLSearchParams({ ...state, lines: state.lines.join("-") }));
  if (window.onstate) window.onstate(fragment);
  else history.replaceState(null, "", "#" + fragment);
}

// keepForBack lets the Back button return to the view that is about to be left.
const keepForBack = () => window.onstate || history.pushState(null, "", location.hash);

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

// revealHits scrolls each pane to its first hit, except the one that was clicked in, and counts the hits.
function revealHits(picked) {
  for (const pane of document.querySelectorAll(".listing, .sheet, .steps")) {
    if (!pane.contains(picked ?? null)) reveal(pane, pane.querySelector(".hit"));
  }
  const tally = (selector, noun) => (state.lines.length ? count(document.querySelectorAll(selector).length, noun) + " lit" : "");
  replace("source-count", tally("#source .hit", "line"));
  replace("last-count", tally("#last .hit", "line"));
  replace("view-count", state.tab === "rewrites" ? tally(".steps .hit", "rewrite") : tally("#view .line.hit, #view tr.hit, #view .block .hit", "row"));
}

const isLabel = (line) => /^[^\s].*:/.test(line.text) && !line.origins;

function lineElement(line, extraClass) {
  return traceable(html("div", { class: classes("line", isLabel(line) && "label", extraClass) }, line.text, line.from && html("span", { class: "from" }, line.from)), originsOf(line));
}

// linesAfter returns the function as a stage left it, which is as the last one to change it did.
const linesAfter = (stage) => currentFunction().stages.slice(0, stage + 1).findLast((s) => s.lines).lines;
const lastLines = () => linesAfter(currentFunction().stages.length - 1);

const legend = (...entries) =>
  html("div", { class: "legend" }, entries.filter(Boolean).map(([kind, text]) => html("span", {}, kind && html("i", { class: kind }), text)));
