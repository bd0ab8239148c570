import { byId, counted, downloadCsv, fill, make, pageData, plainButton, quotation } from "./dom.js";
import { showSection } from "./sections.js";
import { followTheme } from "./theme.js";

const FIRST_PAPERS = 10;
const MORE_PAPERS = 50;
const papers = JSON.parse(byId("papers").textContent);

function paperLine([name, source, citations, doi]) {
  const facts = [source, citations !== null && counted(citations, "citation"), doi && `doi:${doi}`];
  return quotation(name, "", "", facts.filter(Boolean).join(" · "));
}

// `places` are rows of `papers`, which has the most cited first.
function paperList(places, heading) {
  if (!places?.length) return [];
  const rows = places.map((place) => papers.rows[place]);
  const list = make("div");
  let shown = FIRST_PAPERS;
  const more = plainButton("Show more", () => show((shown += MORE_PAPERS)));
  function show() {
    fill(list, rows.slice(0, shown).map(paperLine));
    more.hidden = rows.length <= shown;
  }
  show();
  const save = plainButton("Download these", () => downloadCsv("papers.csv", [papers.columns, ...rows]));
  return [make("p", { class: "quiet" }, heading.replace("{}", counted(rows.length, "document"))), list, make("p", { class: "buttons" }, more, save)];
}

followTheme();
pageData().forEach((section, place) => {
  const { heading, byRow = [] } = papers.sections[place] ?? {};
  showSection(section, place, (row) => paperList(byRow[row], heading));
});
