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
  const evidence = (row) => (section.evidence[row] ?? []).map((parts) => quotation(...parts));
  fill(element.querySelector(".table"), dataTable({ ...section, evidence }));
  if (figure) linkMarks(figure, element.querySelector(".picked"), evidence);
});
