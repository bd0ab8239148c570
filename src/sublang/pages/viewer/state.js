import { pageData, recall, remember } from "../report/dom.js";

export const data = pageData();

// Edits are kept for this map alone, even when the browser gives all local files one store.
const storeKey = (() => {
  let hash = 0;
  for (const letter of data.terms.map((term) => `${term.label}${term.cluster}`).join())
    hash = (Math.imul(hash, 31) + letter.codePointAt(0)) | 0;
  return `sublang-map-${hash}`;
})();

export const state = {
  view: data.start.overlay === null ? "network" : "overlay",
  overlay: data.start.overlay ?? 0,
  sizeBy: data.start.sizeBy,
  theme: data.start.theme ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light"),
  tab: "explore",
  links: Math.min(data.linksToDraw, data.links.source.length),
  minWeight: 0,
  labelScale: 1,
  showClusterNames: true,
  years: [0, data.years.length - 1], // places in data.years
  selected: null, // { term }, { link: [term, term] } or { cluster }
  found: null, // a Set of terms, while searching
  edits: recall(storeKey)?.edits ?? [], // { kind: "hide" | "rename" | "merge", term, to }
  clusterNames: recall(storeKey)?.clusterNames ?? {},
};

const listeners = [];
export const onChange = (listener) => listeners.push(listener);

export function change(changes) {
  Object.assign(state, changes);
  if (changes.edits || changes.clusterNames)
    remember(storeKey, { edits: state.edits, clusterNames: state.clusterNames });
  for (const listener of listeners) listener(changes);
}

export const select = (selected) => change(selected ? { selected, tab: "explore" } : { selected });
export const clusterOf = new Map(data.clusters.map((cluster) => [cluster.cluster, cluster]));
export const isAllYears = () => state.years[0] === 0 && state.years[1] === data.years.length - 1;
export const yearSpan = () => [...new Set(state.years)].map((year) => data.years[year]).join("–");
