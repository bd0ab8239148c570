// How a share of the documents goes over the years: rising, fading, steady, or in a burst.
import { yearCounts } from "./model.js";
import { data } from "./state.js";

const LEAST_CHANGE = 1.15; // as in networks/overlays.py
const BURST_FACTOR = 2;
const BRIEF_YEARS = 3;
const EDGE_EVIDENCE = 3;
const trendRows = new Map(data.trends.map((row) => [row.term, row]));

function runningTotals(counts) {
  let total = 0;
  return [0, ...counts.map((count) => (total += count))];
}

const documentsBefore = runningTotals(data.yearTotals ?? []);

// The Cochran–Armitage test that the map's own trends come from.
function trendOf(counts) {
  const over = (of) => data.years.reduce((sum, year, at) => sum + of(year, at), 0);
  const [all, before] = [documentsBefore.at(-1), runningTotals(counts)];
  const share = before.at(-1) / all;
  const mean = over((year, at) => year * data.yearTotals[at]) / all;
  const spread = over((year, at) => (year - mean) ** 2 * data.yearTotals[at]);
  const z = over((year, at) => (year - mean) * counts[at]) / Math.sqrt(share * (1 - share) * spread) || 0;
  const half = data.years.indexOf(data.trends[0].late_from);
  const early = before[half] / documentsBefore[half];
  const late = (before.at(-1) - before[half]) / (all - documentsBefore[half]);
  const rises = z >= data.leastTrendZ && late > LEAST_CHANGE * early;
  const fades = -z >= data.leastTrendZ && early > LEAST_CHANGE * late;
  return { trend: rises ? "rising" : fades ? "fading" : "steady", early_share: early, late_share: late, z };
}

// The log of the likelihood ratio for two shares against one, or 0 unless the first is much the higher.
function excess(hits, size, otherHits, otherSize) {
  if (!otherSize || hits / size <= (BURST_FACTOR * otherHits) / otherSize) return 0;
  const fit = (k, n) => (k > 0 && k < n ? k * Math.log(k / n) + (n - k) * Math.log(1 - k / n) : 0);
  return fit(hits, size) + fit(otherHits, otherSize) - fit(hits + otherHits, size + otherSize);
}

// The run of years that stands out most, if it does so beyond chance among so many years and items.
function burstOf(counts, trend) {
  const [before, all] = [runningTotals(counts), documentsBefore.at(-1)];
  let best = { evidence: Math.log((counts.length * data.terms.length) / 0.05) };
  for (let from = 0; from < counts.length; from++)
    for (let to = from + 1; counts[from] && to <= counts.length; to++) {
      const [hits, size] = [before[to] - before[from], documentsBefore[to] - documentsBefore[from]];
      const evidence = excess(hits, size, before.at(-1) - hits, all - size);
      if (evidence > best.evidence) best = { evidence, from, to, hits, size };
    }
  const { evidence, from, to, hits, size } = best;
  // A long run with most of the documents is the usual state.
  if (!hits || (to - from > BRIEF_YEARS && size > all / 2)) return null;
  // Without a clear start and end, it is the rise or the fall itself.
  const starts = excess(hits, size, before[from], documentsBefore[from]) > EDGE_EVIDENCE;
  const ends = excess(hits, size, before.at(-1) - before[to], all - documentsBefore[to]) > EDGE_EVIDENCE;
  if (trend !== "steady" && !(starts && ends)) return null;
  const years = [...new Set([data.years[from], data.years[to - 1]])].join("–");
  return { years, evidence, share: hits / size, usual: (before.at(-1) - hits) / (all - size) };
}

const courses = new WeakMap();

// `tested` is the trend that came with the map, if there is one for this history.
export function courseOf(history, tested) {
  if (!data.years.length) return null;
  if (!courses.has(history)) {
    const counts = yearCounts(history);
    const row = tested ?? trendOf(counts);
    const burst = burstOf(counts, row.trend);
    courses.set(history, { ...row, burst, trend: burst ? "burst" : row.trend });
  }
  return courses.get(history);
}

export const courseOfNode = (node) =>
  courseOf(node.history, node.members.length === 1 ? trendRows.get(data.terms[node.id].label) : null);
