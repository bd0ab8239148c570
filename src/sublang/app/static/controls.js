// The control for each kind of field: its `element`, and `read`, which gives its value.
import { fill, make } from "../pages/report/dom.js";
import { fileControl } from "./file_control.js";
import { button } from "./status.js";

let listsMade = 0;
const textBox = (value, more = {}) => make("input", { type: "text", value: value ?? "", autocomplete: "off", ...more });
const asList = (value) => [value ?? []].flat();

function menu(choices, value, blank) {
  const all = [...new Set([...(blank ? [null] : []), ...choices, ...asList(value)])];
  const element = make("select", {}, all.map((choice) => make("option", { value: choice ?? "", selected: choice === value }, choice ?? blank)));
  return { element, read: () => all[element.selectedIndex] };
}

const blankChoice = (field) => (field.default ?? null) === null && (field.required ? "Choose…" : "Not set");

function number(_, { kind, least, most, default: usual }, value) {
  const element = make("input", { type: "number", step: kind === "int" ? 1 : "any", min: least ?? null, max: most ?? null, value: value ?? "", placeholder: usual ?? null });
  return { element, read: () => (element.value === "" ? null : element.valueAsNumber) };
}

function text(_, field, value) {
  // A range of years is stored as its two ends.
  const element = textBox(Array.isArray(value) ? value.map((end) => end ?? "").join("-") : value);
  return { element, read: () => element.value.trim() };
}

function tick(_, field, value) {
  const element = make("input", { type: "checkbox", checked: Boolean(value) });
  return { element, read: () => element.checked };
}

function list(_, { choices }, value) {
  if (choices?.length) {
    const boxes = choices.map((choice) => make("input", { type: "checkbox", checked: asList(value).includes(choice) }));
    const element = make("div", { class: "ticks", role: "group" }, boxes.map((box, place) => make("label", {}, box, choices[place])));
    return { element, read: () => choices.filter((_, place) => boxes[place].checked) };
  }
  const element = make("textarea", { rows: 2, placeholder: "One on each line" }, asList(value).join("\n"));
  return { element, read: () => element.value.split("\n").map((line) => line.trim()).filter(Boolean) };
}

function mapping(session, { pair: [keyLabel, valueLabel] = ["Name", "Value"] }, value) {
  const id = `columns-${++listsMade}`;
  const hints = /column/i.test(keyLabel) && make("datalist", { id }, session.columns.map((name) => make("option", { value: name })));
  const line = (key, own) => make("div", { class: "pair" },
    textBox(key, { placeholder: keyLabel, "aria-label": keyLabel, list: hints && id }), textBox(own, { placeholder: valueLabel, "aria-label": valueLabel }));
  const given = Object.entries(value ?? {}).flatMap(([key, own]) => asList(own).map((one) => line(key, one)));
  const lines = make("div");
  fill(lines, given.length ? given : line());
  const add = button("Add another", () => lines.appendChild(line()).firstChild.focus(), "plain");
  function read() {
    const found = new Map();
    for (const [key, own] of [...lines.children].map((pair) => [...pair.children].map((box) => box.value.trim())))
      if (key) found.set(key, found.has(key) ? [...asList(found.get(key)), own] : own);
    return Object.fromEntries(found);
  }
  return { element: make("div", { role: "group" }, lines, hints, add), read };
}

function column(session, field, value) {
  // Nothing could be read, so the columns are not known.
  if (!session.columns.length) return text(session, field, value);
  const likely = field.groups ? session.groupColumns : [];
  const control = menu([...likely, ...session.columns], value, blankChoice(field));
  const others = [...control.element.options].filter((option) => option.value && !likely.includes(option.value));
  if (field.groups) control.element.append(make("optgroup", { label: likely.length ? "Other columns" : "No column looks like groups" }, others));
  control.element.value = value ?? "";
  return control;
}

const choice = (_, field, value) => menu(field.choices, value, blankChoice(field));
const CONTROLS = { bool: tick, int: number, float: number, text, choice, column, list, mapping, file: fileControl, files: fileControl };

export const controlFor = (session, field, value, problem) => CONTROLS[field.kind](session, field, value, problem);
