// The year range, and the terms that rise and fade.
import { counted, fill, make, plainButton } from "../report/dom.js";
import { byId } from "./host.js";
import { courseOfNode } from "./course.js";
import { model } from "./model.js";
import { growingList, heading, percent, quiet } from "./pieces.js";
import { showTerm } from "./stage.js";
import { change, data, state } from "./state.js";
import { capitalised, forAllYears, item, items } from "./wording.js";

export function startTrends() {
  if (!data.years.length) return byId("tabs").querySelector('[data-tab="trends"]').remove();
  const slider = (name, end) => {
    const oninput = (event) => {
      const year = +event.target.value;
      change({ years: end ? [Math.min(state.years[0], year), year] : [year, Math.max(state.years[1], year)] });
    };
    const id = `year-${name.toLowerCase()}`;
    return make(
      "label",
      {},
      name,
      make("span", { id: `${id}-text`, "aria-hidden": "true" }),
      make("input", { id, type: "range", min: 0, max: data.years.length - 1, oninput }),
    );
  };
  fill(
    byId("trends"),
    make("h2", {}, "Years"),
    slider("From", 0),
    slider("To", 1),
    make("p", { id: "year-note", class: "quiet" }),
    make("div", { id: "changes" }),
  );
}

function changeTable(trend) {
  const isBurst = trend === "burst";
  const clarity = ({ burst, z }) => (isBurst ? burst.weight : Math.abs(z));
  const rows = model.nodes
    .map((node) => ({ node, ...courseOfNode(node) }))
    .filter((row) => (isBurst ? row.burst : row.trend === trend))
    .sort((a, b) => clarity(b) - clarity(a));
  const from = data.trends[0]?.late_from;
  const titles = isBurst ? ["Years", "Share", "Weight"] : [`Before ${from}`, `From ${from}`];
  const figures = ({ burst, early_share: early, late_share: late }) =>
    isBurst ? [burst.years, percent(burst.share), burst.weight.toFixed(1)] : [percent(early), percent(late)];
  const line = (tag, first, others) =>
    make("tr", {}, make(tag, {}, first), ...others.map((text) => make(tag, { class: "number" }, text)));
  const named = ({ node }) => plainButton(node.label, () => showTerm(node.id));
  const table = (some) =>
    make(
      "table",
      { "aria-label": `${trend} ${items}` },
      make("thead", {}, line("th", capitalised(item), titles)),
      make("tbody", {}, ...some.map((row) => line("td", named(row), figures(row)))),
    );
  return [
    heading(`${isBurst ? "bursts" : trend} (${rows.length})${forAllYears()}`),
    rows.length ? growingList(rows, 10, table) : quiet(isBurst ? "None." : "None beyond chance."),
  ];
}

export function showTrends() {
  if (!data.years.length) return;
  ["from", "to"].forEach((end, at) => {
    byId(`year-${end}`).value = state.years[at];
    byId(`year-${end}`).setAttribute("aria-valuetext", data.years[state.years[at]]);
    byId(`year-${end}-text`).textContent = data.years[state.years[at]];
  });
  const documents = data.yearTotals.slice(state.years[0], state.years[1] + 1).reduce((sum, count) => sum + count);
  byId("year-note").textContent =
    `${counted(documents, "dated document")}. ` +
    (data.grounds ? "Links that show keep their weights of all years. " : "Circles and links are weighted by these years. ") +
    "Places, colours and trends are from all years.";
  if (data.areDocuments) return; // A document has one year, and no trend.
  fill(
    byId("changes"),
    changeTable("rising"),
    changeTable("fading"),
    changeTable("burst"),
    quiet(
      "Shares of all documents, so the growth of the corpus is allowed for. ",
      "Rises and falls pass a test at a false discovery rate of 5%, and the clearest come first. ",
      "A burst is a run of years that twice the usual share explains better (Kleinberg). ",
      `One with a weight under ${data.chanceWeight} may be chance.`,
    ),
  );
}
