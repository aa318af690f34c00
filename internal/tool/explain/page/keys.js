// Use by keyboard alone. Tab goes from pane to pane, the up and down arrows move within one, and Enter clicks.

const panes = ".listing, .sheet, .steps, .canvas";

function moveFocus(pane, direction) {
  const items = [...pane.querySelectorAll(".traced, .steps > div")].filter((item) => item.getClientRects().length);
  const at = items.indexOf(document.activeElement);
  const next = at < 0 ? (items.find((item) => item.matches(".current, .hit")) ?? items[0]) : items[at + direction];
  next?.setAttribute("tabindex", -1);
  next?.focus();
}

function onKey(event) {
  if (event.altKey || event.metaKey || event.ctrlKey || event.target.tagName === "SELECT" || !records?.functions) return;
  const view = byId("view").firstChild, pane = event.target.closest?.(panes), tab = Object.keys(tabs)[event.key - 1];
  const across = { ArrowLeft: -1, ArrowRight: 1 }[event.key], down = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  const tool = view.querySelector(`.tools [data-key="${CSS.escape(event.key)}"]`);
  if (event.key === "Escape") trace([]);
  else if (across && view.onarrow) view.onarrow(across, event.shiftKey);
  else if (down && pane) moveFocus(pane, down);
  else if (event.key === "Enter" && pane && event.target.tagName !== "BUTTON") event.target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  else if (tab) chooseTab(tab);
  else if (tool) tool.click();
  else return;
  event.preventDefault();
}
