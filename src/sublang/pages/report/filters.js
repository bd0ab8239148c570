import { make, searchable } from "./dom.js";

const MOST_CHOICES = 12;

export const cellText = (value) => (value === true ? "yes" : value === false ? "no" : String(value ?? ""));

function rangeFilter(title, values, onchange) {
  const bound = (side) => make("input", { type: "number", step: "any", placeholder: side, "aria-label": `${title}: ${side}`, oninput: onchange });
  const controls = [bound("at least"), bound("at most")];
  const test = () => {
    const [least, most] = controls.map((input) => input.valueAsNumber);
    // An empty box gives NaN, which no number is above or below.
    return controls.some((input) => input.value) && ((row) => values[row] !== null && !(values[row] < least || values[row] > most));
  };
  return { controls, test };
}

function choiceFilter(title, texts, choices, onchange) {
  const options = choices.map((text, place) => make("option", { value: place }, text || "(blank)"));
  const list = make("select", { "aria-label": `${title}: only`, onchange }, make("option", { value: "" }, "any"), options);
  return { controls: [list], test: () => list.value && ((row) => texts[row] === choices[list.value]) };
}

function textFilter(title, texts, onchange) {
  const input = make("input", { type: "text", placeholder: "contains", "aria-label": `${title}: contains`, oninput: onchange });
  let haystack = null;
  const test = () => {
    const query = searchable(input.value.trim());
    return query && ((row) => (haystack ??= texts.map(searchable))[row].includes(query));
  };
  return { controls: [input], test };
}

// The `controls` that suit a column. `test()` gives a check of a row's number, or nothing while they are empty.
export function columnFilter(title, values, onchange) {
  if (values.some((value) => typeof value === "number")) return rangeFilter(title, values, onchange);
  const texts = values.map(cellText);
  const choices = [...new Set(texts)];
  const isFew = choices.length <= Math.min(MOST_CHOICES, texts.length / 2) && choices.every((text) => text.length <= 40);
  return isFew ? choiceFilter(title, texts, choices.sort(), onchange) : textFilter(title, texts, onchange);
}
