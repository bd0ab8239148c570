// Parts that several panels use.
import { counted, fill, make, plainButton } from "../report/dom.js";
import { inYears, listsEveryDocument, yearCounts } from "./model.js";
import { data, isAllYears, state } from "./state.js";
import { forAllYears } from "./wording.js";

export const heading = (text) => make("h3", {}, text);
export const quiet = (...content) => make("p", { class: "quiet" }, content);
export const percent = (share) => `${(100 * share).toFixed(share < 0.1 ? 1 : 0)}%`;

export function swatch(colour) {
  const dot = make("span", { class: "swatch" });
  dot.style.background = colour;
  return dot;
}

export function textForm(label, value, action, onValue, list = null) {
  const input = make("input", { type: "text", "aria-label": label, placeholder: label, value, list, required: "" });
  input.addEventListener("input", () => input.setCustomValidity(""));
  const onsubmit = (event) => {
    event.preventDefault();
    const text = input.value.replace(/\s+/g, " ").trim();
    input.setCustomValidity(text ? (onValue(text) ?? "") : "Type a name.");
    if (input.isConnected) input.reportValidity();
  };
  return make("form", { onsubmit }, input, make("button", {}, action));
}

// Only a DOI becomes a link, and only to doi.org.
export function citation(place) {
  const [title, year, doi, author, citations] = data.documents[place];
  const address =
    /^10\.\d+(\.\d+)*\/\S+$/.test(doi) && `https://doi.org/${doi.split("/").map(encodeURIComponent).join("/")}`;
  const facts = [author, year, citations !== null && `cited ${citations}×`].filter(Boolean).join(", ");
  return [
    address ? make("a", { href: address, target: "_blank", rel: "noopener noreferrer" }, title) : title,
    facts && make("span", { class: "quiet" }, ` — ${facts}`),
  ];
}

// The button goes when it is pressed, so the focus moves to its list rather than back to the top of the page.
const moreButton = (left, list, show) =>
  plainButton(`Show more (${left.toLocaleString("en")} left)`, () => {
    show();
    list.tabIndex = -1;
    list.focus({ preventScroll: true });
  });

// The first of the entries, as `lay` sets them out, and a button for the rest.
export function growingList(entries, first, lay) {
  const holder = make("div");
  const show = (count) =>
    fill(
      holder,
      lay(entries.slice(0, count)),
      entries.length > count &&
        make(
          "p",
          {},
          moreButton(entries.length - count, holder, () => show(count + Math.max(50, count))),
        ),
    );
  show(first);
  return holder;
}

export function documentList(places, { total = null, isRanked = false } = {}) {
  const sorted = places.filter(inYears);
  // The most cited first, then the newest.
  if (!isRanked)
    sorted.sort((a, b) => data.documents[b][4] - data.documents[a][4] || data.documents[b][1] - data.documents[a][1]);
  const cited = (place) => make("li", {}, citation(place));
  const isCut = !listsEveryDocument && !isRanked && (total === null || sorted.length < total);
  if (!sorted.length && !isCut) return quiet(isAllYears() ? "None." : "None in these years.");
  const whole = total === null ? "them, and there may be more" : `these ${counted(total, "document")}`;
  return [
    isCut && quiet(`This page lists ${sorted.length.toLocaleString("en")} of ${whole}.`),
    growingList(sorted, 6, (some) => make("ul", { class: "documents" }, some.map(cited))),
  ];
}

// The share of each year's documents, so that the growth of the corpus does not pass for a trend.
export function historyChart(history, colour) {
  if (!data.years.length) return null;
  const counts = yearCounts(history);
  const shares = counts.map((count, year) => count / data.yearTotals[year]);
  // A year with a handful of documents would set the scale by chance.
  const enough = Math.min(20, Math.max(...data.yearTotals) / 4);
  const solid = data.years.map((_, year) => year).filter((year) => data.yearTotals[year] >= enough);
  const peak = Math.max(...solid.map((year) => shares[year])) || Math.max(...shares) || 1;
  const bars = [];
  for (let year = data.years[solid[0]]; year <= data.years[solid.at(-1)]; year++) {
    const at = data.years.indexOf(year);
    const bar = make("div", {
      title: `${year}: ${counts[at] ?? 0} of ${counted(data.yearTotals[at] ?? 0, "document")}`,
    });
    const isChosen = at >= state.years[0] && at <= state.years[1] && solid.includes(at);
    Object.assign(bar.style, {
      height: `${Math.min(100, (100 * (shares[at] ?? 0)) / peak)}%`,
      background: colour,
      opacity: isChosen ? 0.9 : 0.3,
    });
    bars.push(bar);
  }
  const description = solid.map((year) => `${data.years[year]}: ${percent(shares[year])}`).join(", ");
  return [
    heading(`Share of each year's documents${forAllYears()}`),
    make("div", { class: "history", role: "img", "aria-label": description }, bars),
    make(
      "div",
      { class: "row quiet" },
      [data.years[solid[0]], `highest ${percent(peak)}`, data.years[solid.at(-1)]].map((text) =>
        make("span", {}, text),
      ),
    ),
  ];
}
