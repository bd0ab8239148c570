import { fill, make, pageData, plainButton, quotation } from "./dom.js";
import { dataTable } from "./table.js";

pageData().forEach((section, place) => {
  const element = document.querySelector(`#section-${place + 1}`);
  if (!section.columns) return;
  const evidence = (row) => (section.evidence[row] ?? []).map((parts) => quotation(...parts));
  fill(element.querySelector(".table"), dataTable({ ...section, evidence }));

  // A mark in the chart is described as "#row: name", which leads to the evidence for that row of the table.
  const picked = element.querySelector(".picked");
  for (const mark of element.querySelectorAll('figure [aria-label^="#"]')) {
    const [, row, name] = mark.getAttribute("aria-label").match(/^#(\d+): (.*)/s) ?? [];
    if (!section.evidence[row]) continue;
    const open = () => fill(picked, make("h3", {}, name, plainButton("Close", () => fill(picked))), evidence(row));
    mark.setAttribute("aria-label", name);
    mark.setAttribute("role", "button");
    mark.setAttribute("tabindex", 0);
    mark.classList.add("pickable");
    mark.addEventListener("click", open);
    mark.addEventListener("keydown", (event) => event.key === "Enter" && open());
  }
});
