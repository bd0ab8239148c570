// The year range, and the terms that rise and fade.
import { byId, counted, fill, make, plainButton } from "../report/dom.js";
import { model } from "./model.js";
import { heading, moreButton, percent, quiet } from "./pieces.js";
import { showTerm } from "./stage.js";
import { change, data, state } from "./state.js";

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
  const nodes = new Map(data.terms.map((term, id) => [term.label, model.byTerm[id]?.id === id && model.byTerm[id]]));
  const rows = data.trends
    .filter((row) => row.trend === trend && nodes.get(row.term))
    .sort((a, b) => Math.abs(b.z) - Math.abs(a.z));
  const from = data.trends[0]?.late_from;
  const cell = (tag, text) => make(tag, { class: "number" }, text);
  const line = ({ term, early_share: early, late_share: late }) =>
    make(
      "tr",
      {},
      make(
        "td",
        {},
        plainButton(nodes.get(term).label, () => showTerm(nodes.get(term).id)),
      ),
      cell("td", percent(early)),
      cell("td", percent(late)),
    );
  const head = make("tr", {}, make("th", {}, "Term"), cell("th", `Before ${from}`), cell("th", `From ${from}`));
  const holder = make("div");
  const show = (count) =>
    fill(
      holder,
      make(
        "table",
        { "aria-label": `${trend} terms` },
        make("thead", {}, head),
        make("tbody", {}, rows.slice(0, count).map(line)),
      ),
      rows.length > count &&
        make(
          "p",
          {},
          moreButton(rows.length - count, holder, () => show(count + 50)),
        ),
    );
  show(10);
  return [heading(`${trend} (${rows.length})`), rows.length ? holder : quiet("None beyond chance.")];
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
    `${counted(documents, "dated document")}. Circles and links are weighted by these years. ` +
    "Places, colours and trends are from all years.";
  fill(
    byId("changes"),
    changeTable("rising"),
    changeTable("fading"),
    quiet(
      "Shares of all documents, so the growth of the corpus is allowed for. ",
      "These trends pass a test at a false discovery rate of 5%, and the clearest come first.",
    ),
  );
}
