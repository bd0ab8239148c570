import { fill, quotation } from "./dom.js";
import { fitFigure, linkMarks } from "./figure.js";
import { dataTable } from "./table.js";

// `actions(row)` are offered below the evidence for a row.
export function showSection(section, place, actions = () => []) {
  const element = document.querySelector(`#section-${place + 1}`);
  const figure = element.querySelector("figure");
  if (figure) fitFigure(figure);
  if (!section.columns) return;
  const [column, byValue = {}] = section.sharedEvidence ?? [];
  const shared = (row) => byValue[section.rows[row][section.columns.indexOf(column)]] ?? [];
  const evidence = (row) => [...[...(section.evidence[row] ?? []), ...shared(row)].map((parts) => quotation(...parts)), ...actions(row)];
  fill(element.querySelector(".table"), dataTable({ ...section, evidence }));
  if (figure) linkMarks(figure, element.querySelector(".picked"), evidence);
}
