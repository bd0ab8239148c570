// How a share of the documents goes over the years: rising, fading, steady, or in a burst.
import { yearCounts } from "./model.js";
import { data } from "./state.js";

const LEAST_CHANGE = 1.15; // as in networks/overlays.py
const RATE_FACTOR = 2; // these two as in stats/bursts.py
const HIGHEST_RATE = 0.9999;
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

// Kleinberg's heaviest burst, as in stats/bursts.py. Only an item that was merged in the page needs it found here.
function heaviestBurst(counts) {
  const base = runningTotals(counts).at(-1) / documentsBefore.at(-1);
  if (!base || base >= HIGHEST_RATE) return {};
  const high = Math.min(RATE_FACTOR * base, HIGHEST_RATE);
  const entryCost = Math.log(counts.length);
  const savings = counts.map(
    (hits, at) => hits * Math.log(high / base) + (data.yearTotals[at] - hits) * Math.log((1 - high) / (1 - base)),
  );
  let lead = -Infinity;
  const leads = savings.map((saving) => (lead = Math.min(Math.max(lead, -entryCost), 0) + saving));
  let [heaviest, run] = [{ burst_weight: 0 }, null];
  const bursts = [];
  for (let at = counts.length - 1; at >= 0; at--) {
    if (leads[at] <= 1e-9 - (run ? entryCost : 0)) run = null;
    else {
      if (!run) bursts.unshift((run = { burst_end: data.years[at], burst_weight: 0 }));
      run.burst_start = data.years[at];
      run.burst_weight += savings[at];
    }
  }
  for (const burst of bursts) if (burst.burst_weight > heaviest.burst_weight + 1e-9) heaviest = burst;
  return heaviest;
}

function described({ burst_start: start, burst_end: end, burst_weight: weight }, counts) {
  if (!weight) return null;
  const [from, to, before] = [data.years.indexOf(start), data.years.indexOf(end) + 1, runningTotals(counts)];
  const [hits, size] = [before[to] - before[from], documentsBefore[to] - documentsBefore[from]];
  const usual = (before.at(-1) - hits) / (documentsBefore.at(-1) - size);
  return { years: [...new Set([start, end])].join("–"), weight, share: hits / size, usual };
}

const courses = new WeakMap();

// `tested` is the trend that came with the map, if there is one for this history.
export function courseOf(history, tested) {
  if (!data.years.length) return null;
  if (!courses.has(history)) {
    const counts = yearCounts(history);
    const row = tested ?? { ...trendOf(counts), ...heaviestBurst(counts) };
    const burst = described(row, counts);
    courses.set(history, { ...row, burst, trend: burst && row.trend === "steady" ? "burst" : row.trend });
  }
  return courses.get(history);
}

export const courseOfNode = (node) =>
  courseOf(node.history, node.members.length === 1 ? trendRows.get(data.terms[node.id].label) : null);
