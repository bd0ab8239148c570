// The toolbar, the Display panel and the colour key.
import { counted, fill, make, plainButton, searchable } from "../report/dom.js";
import { byId, isWholePage, root, sendEdit, whileShown } from "./host.js";
import { dataTable } from "../report/table.js";
import { camera, fitAll, zoomBy } from "./camera.js";
import { savePng, saveSvg } from "./figure.js";
import { keyEntries } from "./keys.js";
import { clusterTitle, model, overlayValue } from "./model.js";
import { scaleKey } from "./palette.js";
import { growingList, quiet, swatch } from "./pieces.js";
import { showTerm } from "./stage.js";
import { change, data, isAllYears, select, state, yearSpan } from "./state.js";
import { countedItems, forAllYears, item, items, yearsInForce } from "./wording.js";

const onClick = (id, action) => byId(id).addEventListener("click", action);
const onInput = (id, action) => byId(id).addEventListener("input", (event) => action(event.target.value, event.target));

function moveCamera(move) {
  move();
  change({});
}

function startSearch() {
  const [box, list] = [byId("search"), byId("matches")];
  const choose = (node) => {
    if (!model.byTerm[node.id]) return;
    list.hidden = true;
    state.found = null;
    byId("map").focus({ preventScroll: true });
    showTerm(node.id);
  };
  let found = [];
  onInput("search", (text) => {
    const query = searchable(text.trim());
    const names = (node) => [node.label, ...node.forms].map(searchable);
    found = query ? model.nodes.filter((node) => names(node).some((name) => name.includes(query))) : [];
    const closeness = (node) => names(node).includes(query) + (searchable(node.label) === query);
    found.sort((a, b) => closeness(b) - closeness(a));
    list.hidden = !query;
    fill(
      list,
      growingList(found, 8, (some) => some.map((node) => make("button", { onclick: () => choose(node) }, node.label))),
      quiet(`${countedItems(found.length)} found`, !found.length && ` among the ${model.nodes.length} on this map`),
    );
    change({ found: query ? new Set(found.map((node) => node.id)) : null, selected: null });
  });
  box.parentNode.addEventListener("keydown", (event) => {
    const stops = [box, ...list.querySelectorAll("button")];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) stops[stops.indexOf(event.target) + step]?.focus();
    if (event.key === "Enter" && event.target === box && found.length) choose(found[0]);
    if (event.key === "Escape") list.hidden = true;
  });
  root.addEventListener("pointerdown", (event) => (list.hidden ||= !box.parentNode.contains(event.target)), whileShown);
}

function showWording() {
  const title = (byId("title").textContent = data.title);
  byId("search").placeholder = `Search ${items}`;
  byId("search").setAttribute("aria-label", `Search ${items}`);
  byId("map").setAttribute(
    "aria-label",
    `${title}. Arrow keys pan, plus and minus zoom, N and P step through the ${items}, and Escape clears. ` +
      `The Table view has the same ${items} as text.`,
  );
  fill(byId("methods"), ...data.methods.split("\n\n").map((paragraph) => make("p", {}, paragraph)));
  fill(byId("settings"), ...data.settings.map(([name, value]) => [make("dt", {}, name), make("dd", {}, value)]));
}

export function startControls() {
  showWording();
  startSearch();
  for (const button of byId("views").children)
    button.addEventListener("click", () => change({ view: button.dataset.view }));
  for (const button of byId("tabs").children)
    button.addEventListener("click", () => change({ tab: button.dataset.tab }));
  byId("views").querySelector('[data-view="overlay"]').hidden = !data.overlays.length;
  onClick("zoom-in", () => moveCamera(() => zoomBy(1.5)));
  onClick("zoom-out", () => moveCamera(() => zoomBy(1 / 1.5)));
  onClick("fit", () => moveCamera(fitAll));
  onClick("flip-x", () => moveCamera(() => Object.assign(camera, { flipX: -camera.flipX, panX: -camera.panX })));
  onClick("flip-y", () => moveCamera(() => Object.assign(camera, { flipY: -camera.flipY, panY: -camera.panY })));
  onInput("rotate", (degrees) => moveCamera(() => (camera.degrees = +degrees)));

  fill(
    byId("colour-by"),
    make("option", { value: "" }, "Cluster"),
    data.overlays.map(({ title }, value) => make("option", { value }, title)),
  );
  onInput("colour-by", (value) => change(value ? { view: "overlay", overlay: +value } : { view: "network" }));
  Object.assign(byId("size-by").options[0], data.sizeTitle ? { text: data.sizeTitle } : { disabled: true });
  onInput("size-by", (sizeBy) => change({ sizeBy }));
  byId("links").max = data.links.source.length;
  onInput("links", (links) => change({ links: +links }));
  onInput("min-weight", (least) => change({ minWeight: +least }));
  onInput("label-scale", (scale) => change({ labelScale: +scale }));
  onInput("cluster-names", (_, box) => change({ showClusterNames: box.checked }));
  onInput("theme", (theme) => change({ theme }));
  if (sendEdit) {
    // The host has its own theme, heading and main part.
    byId("theme").parentNode.hidden = byId("title").hidden = true;
    root.querySelector("main").setAttribute("role", "none");
  }
  byId("link-note").textContent =
    "Links that are both heavy and heavier than chance are drawn first. " +
    `This page holds ${data.links.source.length.toLocaleString("en")} of the map's ${counted(data.linkCount, "link")}.`;

  onClick("save-svg", saveSvg);
  onClick("save-png", savePng);
  onClick("copy-methods", () => {
    getSelection().selectAllChildren(byId("methods"));
    byId("copied").textContent = document.execCommand("copy") ? "Copied" : "Selected, ready to copy";
  });
}

function overlayChoice() {
  const options = data.overlays.map(({ title }, value) =>
    make("option", { value, selected: value === state.overlay }, title),
  );
  return make(
    "select",
    { "aria-label": "Overlay", oninput: (event) => change({ overlay: +event.target.value }) },
    options,
  );
}

export function showKey() {
  const scale = scaleKey();
  const years = !isAllYears() && make("strong", {}, yearSpan());
  if (!scale) {
    const entry = ({ cluster, colour, name }) =>
      cluster ? plainButton([swatch(colour), name], () => select({ cluster })) : make("span", {}, swatch(colour), name);
    return fill(byId("legend"), years, make("div", { class: "entries" }, keyEntries().map(entry)));
  }
  const ramp = make("div", { class: "ramp" });
  ramp.style.background = `linear-gradient(to right, ${data.sequence})`;
  const ticks = make(
    "div",
    { class: "ticks quiet" },
    scale.ticks.map((tick) => make("span", {}, tick)),
  );
  const hadFocus = byId("legend").contains(root.activeElement);
  const title = state.view === "overlay" && data.overlays.length > 1 ? overlayChoice() : scale.title;
  fill(byId("legend"), years, title, state.view === "overlay" && forAllYears(), make("div", { class: "scale" }, ramp, ticks));
  if (hadFocus) title.focus?.();
}

export function showTable() {
  const columns = [
    item,
    "cluster",
    `documents${yearsInForce()}`,
    `link strength${forAllYears()}`,
    ...data.overlays.map(({ title }) => title.toLowerCase() + forAllYears()),
  ];
  const nodes = model.nodes;
  const rows = nodes.map((node) => [
    node.label,
    clusterTitle(node.cluster),
    node.count,
    node.strength,
    ...data.overlays.map((overlay) => overlayValue(node, overlay)),
  ]);
  fill(
    byId("table-view"),
    dataTable({ name: items, columns, rows, pageSize: 100, choose: (row) => select({ term: nodes[row].id }) }),
  );
}

export function showControls() {
  root.querySelector(".viewer").dataset.theme = state.theme;
  if (isWholePage) document.documentElement.dataset.theme = state.theme;
  for (const button of byId("views").children) button.setAttribute("aria-pressed", button.dataset.view === state.view);
  for (const button of byId("tabs").children) button.setAttribute("aria-pressed", button.dataset.tab === state.tab);
  for (const panel of root.querySelectorAll("aside > section")) panel.hidden = panel.id !== state.tab;
  byId("stage").hidden = byId("legend").hidden = state.view === "table";
  for (const button of byId("moves").children) button.disabled = state.view === "table";
  byId("table-view").hidden = state.view !== "table";
  byId("colour-by").value = state.view === "overlay" ? state.overlay : "";
  byId("size-by").value = state.sizeBy;
  byId("theme").value = state.theme;
  byId("links").value = state.links;
  byId("link-count").textContent = state.links.toLocaleString("en");
  byId("degrees").textContent = `${camera.degrees}°`;
}
