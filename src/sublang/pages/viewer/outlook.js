// The reader's place in a map, in terms that still hold for the same map counted again.
import { camera } from "./camera.js";
import { byId, root } from "./host.js";
import { model } from "./model.js";
import { clusterOf, data, isAllYears, state } from "./state.js";

const SCROLLING = "aside > section, #table-view, #legend";
const nameOf = (control) => control.id || (control.getAttribute("aria-label") ?? control.textContent);
const addressOf = (control) => [control.parentElement.closest("[id]")?.id, control.tagName, nameOf(control)];
const controlAt = ([within, tag, name]) =>
  [...(byId(within) ?? root).querySelectorAll(tag)].find((control) => nameOf(control) === name);

export function currentOutlook() {
  const { term, link, cluster } = state.selected ?? {};
  const [focused, { view, sizeBy, theme, tab, minWeight, labelScale, showClusterNames }] = [root.activeElement, state];
  const isTyped = (box) => box.value !== box.defaultValue && box.id !== "links" && !box.closest("#trends");
  return {
    camera: { ...camera },
    settings: { view, sizeBy, theme, tab, minWeight, labelScale, showClusterNames },
    links: state.links === Math.min(data.linksToDraw, data.links.source.length) ? null : state.links,
    overlay: data.overlays[state.overlay]?.title,
    years: isAllYears() ? null : state.years.map((place) => data.years[place]),
    cluster,
    chosen: (link ?? [term ?? []].flat()).map((id) => model.byTerm[id]),
    isSearching: state.found !== null,
    typed: [...[...root.querySelectorAll("input")].filter(isTyped), byId("figure-unit")].map((box) => [addressOf(box), box.value]),
    scrolled: [...root.querySelectorAll(SCROLLING)].map((part) => [part.id, part.scrollTop]),
    focus: focused && { address: addressOf(focused), range: [focused.selectionStart, focused.selectionEnd] },
  };
}

// Needs the model, to find the chosen terms in. One that has another name now is found by its spelling.
export function stateOf({ settings, links, overlay, years, cluster, chosen }) {
  const again = ({ label, forms }) =>
    model.nodes.find((node) => node.label === label) ?? model.nodes.find((node) => node.forms.includes(forms[0]));
  const ids = chosen.map((node) => again(node)?.id);
  const terms = ids.length > 0 && !ids.includes(undefined) && (ids.length > 1 ? { link: ids } : { term: ids[0] });
  const span = years && [data.years.findIndex((year) => year >= years[0]), data.years.findLastIndex((year) => year <= years[1])];
  const overlayPlace = data.overlays.findIndex(({ title }) => title === overlay);
  return {
    ...settings,
    ...(settings.view === "overlay" && overlayPlace < 0 && { view: "network" }),
    ...(settings.tab === "trends" && !data.years.length && { tab: "explore" }),
    ...(links !== null && { links: Math.min(links, data.links.source.length) }),
    ...(span && span[0] >= 0 && span[0] <= span[1] && { years: span }),
    overlay: Math.max(overlayPlace, 0),
    selected: terms || (clusterOf.has(cluster) ? { cluster } : null),
  };
}

export function restoreControls({ typed, isSearching, scrolled, focus }) {
  for (const [address, value] of typed) Object.assign(controlAt(address) ?? {}, { value });
  byId("cluster-names").checked = state.showClusterNames;
  if (isSearching) byId("search").dispatchEvent(new Event("input"));
  for (const [id, top] of scrolled) byId(id).scrollTop = top;
  if (!focus) return;
  const control = controlAt(focus.address) ?? byId(state.tab).querySelector("h2");
  if (control.tabIndex < 0) control.tabIndex = -1;
  control.focus({ preventScroll: true });
  if (typeof focus.range[0] === "number") control.setSelectionRange?.(...focus.range);
}
