// The terms as the program found them.
import { byId, pageData } from "../report/dom.js";

export const sections = pageData();
export const termbase = JSON.parse(byId("extra").textContent);

const [ranked] = sections;
export const terms = ranked.rows.map((cells, row) => ({
  ...Object.fromEntries(ranked.columns.map((name, place) => [name, cells[place]])),
  row,
  examples: ranked.evidence[row] ?? [],
}));
export const termNamed = new Map(terms.map((term) => [term.term, term]));

export function grouped(items, keyOf) {
  const groups = new Map();
  for (const item of items) groups.get(keyOf(item))?.push(item) ?? groups.set(keyOf(item), [item]);
  return groups;
}

export const narrower = grouped(terms.filter((term) => term.broader), (term) => term.broader);
export const sketches = grouped(
  termbase.collocations.map(([row, relation, word, count, score], place) => ({ row, relation, word, count, score, place })),
  (collocation) => collocation.row,
);
export const collocationLines = grouped(termbase.lines, ([place]) => place);
export const suggestions = grouped(
  termbase.synonyms.flatMap(([term, other, reason]) => [{ term, other, reason }, { term: other, other: term, reason }]),
  (pair) => pair.term,
);
