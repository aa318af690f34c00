// Making elements. Strings become text nodes or attribute values, and never markup. The playground uses this file too.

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
const byId = (id) => document.getElementById(id);

function replace(id, ...children) {
  byId(id).replaceChildren();
  fill(byId(id), {}, children);
}

// reveal scrolls one pane, where scrollIntoView would move those around it too.
function reveal(pane, element) {
  if (!element) return;
  const outer = pane.getBoundingClientRect(), inner = element.getBoundingClientRect(), heading = pane.querySelector(".heading")?.clientHeight ?? 0;
  if (inner.top < outer.top + heading || inner.bottom > outer.bottom) pane.scrollTop += inner.top - outer.top - outer.height / 3;
}
