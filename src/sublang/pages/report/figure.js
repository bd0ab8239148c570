import { fill, make, plainButton } from "./dom.js";

// Below this, a chart's letters cannot be read, so it scrolls instead of shrinking.
const LEAST_SCALE = 0.7;
const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

export function fitFigure(figure) {
  const chart = figure.querySelector("svg");
  chart.style.minWidth = `${LEAST_SCALE * chart.getAttribute("width")}px`;
  const hint = make("p", { class: "quiet", hidden: true }, "Scroll sideways for the rest of the chart.");
  figure.before(hint);
  const update = () => (hint.hidden = figure.scrollWidth <= figure.clientWidth + 1);
  addEventListener("resize", update);
  update();
}

// A mark in the chart is described as "#row: name", which leads to the evidence for that row of the table.
export function linkMarks(figure, picked, evidence) {
  const marks = [];
  let opener = null;
  const close = () => {
    fill(picked);
    opener?.focus();
  };
  for (const mark of figure.querySelectorAll('[aria-label^="#"]')) {
    const [, row, name] = mark.getAttribute("aria-label").match(/^#(\d+): (.*)/s) ?? [];
    if (!row || !evidence(row).length) continue;
    const place = marks.push(mark) - 1;
    const open = () => {
      opener = mark;
      fill(picked, make("h3", {}, name, plainButton("Close", close)), evidence(row));
    };
    mark.setAttribute("aria-label", name);
    mark.setAttribute("role", "button");
    // A chart is one stop for the Tab key, however many marks it has.
    mark.setAttribute("tabindex", place ? -1 : 0);
    mark.classList.add("pickable");
    mark.addEventListener("click", open);
    mark.addEventListener("keydown", (event) => {
      if (event.key === "Enter" || event.key === " ") open();
      else if (event.key in STEPS && !event.altKey) marks[place + STEPS[event.key]]?.focus();
      else return;
      event.preventDefault();
    });
  }
  if (marks.length) figure.after(make("p", { class: "quiet keys" }, "The arrow keys move between marks. Enter opens one, and Escape closes it."));
  for (const part of [figure, picked]) part.addEventListener("keydown", (event) => event.key === "Escape" && close());
}
