/* global mapData -- from templates/viewer.js */
export const data = mapData;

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
  edits: [], // { kind: "hide" | "rename" | "merge", term, to }
  clusterNames: {},
  isUnsaved: false, // whether the browser refused to store the edits
};

const listeners = [];
export const onChange = (listener) => listeners.push(listener);

export function change(changes) {
  Object.assign(state, changes);
  for (const listener of listeners) listener(changes);
}

export const select = (selected) => change(selected ? { selected, tab: "explore" } : { selected });
export const clusterOf = new Map(data.clusters.map((cluster) => [cluster.cluster, cluster]));
export const isAllYears = () => state.years[0] === 0 && state.years[1] === data.years.length - 1;
export const yearSpan = () => [...new Set(state.years)].map((year) => data.years[year]).join("–");
