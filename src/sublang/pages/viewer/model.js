// The terms and links as they stand after the reader's edits, in the chosen years.
import { data, isAllYears, state } from "./state.js";

export const model = { nodes: [], byTerm: [], links: [] };
export const listsEveryDocument = data.documents.length === data.documentCount;

// A history is a flat list of pairs: a year's place, then its count.
export function yearCounts(history = []) {
  const counts = data.years.map(() => 0);
  for (let i = 0; i < history.length; i += 2) counts[history[i]] += history[i + 1];
  return counts;
}

function countInYears(history) {
  let count = 0;
  for (let i = 0; i < history.length; i += 2) if (history[i] >= state.years[0] && history[i] <= state.years[1]) count += history[i + 1];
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
  node.documents = node.documents === null ? null : Math.round(distinct * parts.reduce((sum, part) => sum + part.documents, 0));
  node.strength = parts.reduce((sum, part) => sum + part.strength, 0);
  node.history = listsEveryDocument
    ? listed.flatMap((place) => (data.documents[place][1] ? [data.years.indexOf(data.documents[place][1]), 1] : []))
    : parts.flatMap((part) => (part.history ?? []).map((value, i) => (i % 2 ? Math.round(value * distinct) : value)));
  node.forms = parts.flatMap((part) => part.forms);
  node.quotes = parts.flatMap((part) => part.quotes ?? []);
}

function editedNodes() {
  const byTerm = data.terms.map((term, id) => ({ ...term, id, members: [id] }));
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
    const now = isAllYears() ? weight[i] : countInYears(history[i]);
    if (!a || !b || a === b || !now) continue;
    const key = Math.min(a.id, b.id) * byTerm.length + Math.max(a.id, b.id);
    if (links.has(key)) links.get(key).weight += now;
    else links.set(key, { a, b, weight: now });
  }
  return [...links.values()];
}

export function rebuildModel() {
  const byTerm = editedNodes();
  const nodes = byTerm.filter((node, id) => node?.id === id);
  for (const node of nodes) {
    if (node.members.length > 1) recount(node);
    node.count = isAllYears() ? node.documents : countInYears(node.history);
    const share = isAllYears() ? 1 : node.count / node.documents;
    node.weight = state.sizeBy === "documents" ? (node.count ?? 0) : node.strength * share;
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
