// The terms and links as they stand after the reader's edits, in the chosen years.
import { clusterOf, data, isAllYears, state } from "./state.js";

export const model = { nodes: [], byTerm: [], links: [] };
export const listsEveryDocument = data.documents.length === data.documentCount;
export const termNamed = new Map(data.terms.map((term, id) => [term.label, id]));

export const givenName = (number) => state.clusterNames[number] ?? data.givenNames[number];

// A name that was made from terms follows the edits to them.
export function clusterName(number) {
  const { name, top_terms: telling, topics } = clusterOf.get(number);
  if (givenName(number)) return givenName(number);
  if (topics?.length) return name;
  const parts = telling.includes(name) ? [name] : name.split(" and ");
  if (!parts.every((part) => telling.includes(part))) return name;
  const nodes = new Set(parts.map((part) => model.byTerm[termNamed.get(part)]));
  return (
    [...nodes]
      .filter((node) => node?.cluster === number)
      .map((node) => node.label)
      .join(" and ") || `Cluster ${number}`
  );
}

export const clusterTitle = (number) => `${number}. ${clusterName(number)}`;

// For merged terms, the mean of their values, weighted by their documents.
export function overlayValue(node, { values }) {
  if (node.members.length === 1) return values[node.id];
  const known = node.members.filter((term) => values[term] !== null);
  const total = (of) => known.reduce((sum, term) => sum + (data.terms[term].documents || 1) * of(term), 0);
  return known.length ? total((term) => values[term]) / total(() => 1) : null;
}

// The nearest terms, each with the weight of its link over all years.
export function nearestTo(node) {
  const nearest = new Map();
  for (let i = 0; i < node.nearest.length; i += 2) {
    const other = model.byTerm[node.nearest[i]];
    if (other && other !== node && !nearest.has(other)) nearest.set(other, node.nearest[i + 1]);
  }
  return [...nearest];
}

// A history is a flat list of pairs: a year's place, then its count.
export function yearCounts(history = []) {
  const counts = data.years.map(() => 0);
  for (let i = 0; i < history.length; i += 2) counts[history[i]] += history[i + 1];
  return counts;
}

export function countInYears(history) {
  let count = 0;
  for (let i = 0; i < history.length; i += 2)
    if (history[i] >= state.years[0] && history[i] <= state.years[1]) count += history[i + 1];
  return count;
}

export function inYears(place) {
  const year = data.documents[place][1];
  return isAllYears() || (year >= data.years[state.years[0]] && year <= data.years[state.years[1]]);
}

export function documentsOf(node) {
  const places = new Set();
  for (const term of node.members) {
    let place = 0;
    for (const gap of data.terms[term].gaps ?? []) places.add((place += gap));
  }
  return [...places];
}

export function sharedDocuments(one, other) {
  const theirs = new Set(documentsOf(other));
  return documentsOf(one).filter((place) => theirs.has(place) && inYears(place));
}

// Documents that have both terms count once. Where the page lists only some, their overlap stands for all.
function recount(node) {
  const parts = node.members.map((term) => data.terms[term]);
  const listed = documentsOf(node);
  const distinct = listed.length / parts.reduce((sum, part) => sum + (part.gaps?.length ?? 0), 0) || 1;
  node.documents =
    node.documents === null ? null : Math.round(distinct * parts.reduce((sum, part) => sum + part.documents, 0));
  node.strength = parts.reduce((sum, part) => sum + part.strength, 0);
  node.history = listsEveryDocument
    ? listed.flatMap((place) => (data.documents[place][1] ? [data.years.indexOf(data.documents[place][1]), 1] : []))
    : parts.flatMap((part) => (part.history ?? []).map((value, i) => (i % 2 ? Math.round(value * distinct) : value)));
  node.linkCount = null;
  node.forms = parts.flatMap((part) => part.forms);
  node.quotes = parts.flatMap((part) => part.quotes ?? []);
}

function editedNodes() {
  // With every field there from the start, all nodes have one shape, and loops over them run many times faster.
  const byTerm = data.terms.map(
    ({ label, forms, x, y, cluster, documents, strength, linkCount, nearest, history, quotes }, id) => ({
      id,
      members: [id],
      label,
      forms,
      x,
      y,
      cluster,
      documents,
      strength,
      linkCount,
      nearest,
      history,
      quotes,
      count: null,
      weight: 0.5,
      size: 0.5,
      isAbsent: false,
      px: 0.5,
      py: 0.5,
      radius: 0.5,
      colour: "",
      isFaded: false,
    }),
  );
  for (const { kind, term, to } of state.edits) {
    const node = byTerm[term];
    if (!node) continue;
    if (kind === "rename") node.label = to;
    const heir = kind === "merge" ? byTerm[to] : null;
    if (kind === "rename" || (kind === "merge" && (!heir || heir === node))) continue;
    heir?.members.push(...node.members);
    for (const member of node.members) byTerm[member] = heir;
  }
  return byTerm;
}

function editedLinks(byTerm) {
  const links = new Map();
  const { source, target, weight, history } = data.links;
  for (let i = 0; i < source.length; i++) {
    const [a, b] = [byTerm[source[i]], byTerm[target[i]]];
    const now = isAllYears() || data.grounds ? weight[i] : countInYears(history[i]);
    if (!a || !b || a === b || !now || a.isAbsent || b.isAbsent) continue;
    const key = Math.min(a.id, b.id) * byTerm.length + Math.max(a.id, b.id);
    if (links.has(key)) links.get(key).weight += now;
    else links.set(key, { a, b, weight: now });
  }
  // A document with both of two merged terms would count twice.
  if (listsEveryDocument && data.linksCountDocuments)
    for (const link of links.values())
      if (link.a.members.length + link.b.members.length > 2) link.weight = sharedDocuments(link.a, link.b).length;
  return [...links.values()];
}

export function rebuildModel() {
  const byTerm = editedNodes();
  const nodes = byTerm.filter((node, id) => node?.id === id);
  for (const node of nodes) {
    if (node.members.length > 1) recount(node);
    node.count = isAllYears() ? node.documents : countInYears(node.history);
    const share = isAllYears() ? 1 : node.count / node.documents;
    const size = data.hasOwnSizes ? ownSize(node) * share : (node.count ?? 0);
    node.weight = state.sizeBy === "documents" ? size : node.strength * share;
    node.isAbsent = share === 0;
  }
  nodes.sort((a, b) => b.weight - a.weight || a.id - b.id);
  // One giant would make all the others dots.
  const large = nodes[Math.floor(nodes.length / 200)]?.weight || nodes[0]?.weight || 1;
  for (const node of nodes) node.size = Math.min(Math.sqrt(node.weight / large), 1.3);
  Object.assign(model, { nodes, byTerm, links: editedLinks(byTerm) });
}

// The lines of a thesaurus that repeats the edits, after those of the one that the map was made with.
export function thesaurusLines() {
  const changed = new Map();
  data.terms.forEach((term, id) => {
    const node = model.byTerm[id];
    if (node?.id !== id || node.label !== term.label) changed.set(term.label, node?.label ?? "");
  });
  const earlier = data.thesaurus.map(([label, replacement]) => [label, changed.get(replacement) ?? replacement]);
  const kept = new Set([...changed.values()]);
  return [...new Map([...earlier.filter(([label]) => !kept.has(label)), ...changed])];
}

// Each cluster name with each of its terms, by which the next run finds the cluster.
export function clusterNameLines() {
  const lines = model.nodes.filter((node) => givenName(node.cluster)).sort((a, b) => a.cluster - b.cluster);
  const used = new Set(lines.map((node) => givenName(node.cluster)));
  return [
    ...lines.map((node) => [givenName(node.cluster), node.label]),
    ...data.unusedNames.flatMap(([name, terms]) => (used.has(name) ? [] : terms.map((term) => [name, term]))),
  ];
}

// A ready network may weigh its items by something other than documents.
function ownSize(node) {
  return node.members.reduce((sum, term) => sum + (data.terms[term].size ?? 0), 0);
}
