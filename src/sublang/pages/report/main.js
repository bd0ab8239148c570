import { fill, pageData, quotation } from "./dom.js";
import { fitFigure, linkMarks } from "./figure.js";
import { dataTable } from "./table.js";
import { followTheme } from "./theme.js";

followTheme();
pageData().forEach((section, place) => {
  const element = document.querySelector(`#section-${place + 1}`);
  const figure = element.querySelector("figure");
  if (figure) fitFigure(figure);
  if (!section.columns) return;
  const [column, byValue = {}] = section.sharedEvidence ?? [];
  const shared = (row) => byValue[section.rows[row][section.columns.indexOf(column)]] ?? [];
  const evidence = (row) => [...(section.evidence[row] ?? []), ...shared(row)].map((parts) => quotation(...parts));
  fill(element.querySelector(".table"), dataTable({ ...section, evidence }));
  if (figure) linkMarks(figure, element.querySelector(".picked"), evidence);
});
