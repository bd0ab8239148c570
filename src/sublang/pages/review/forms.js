// The boxes for editing a term, and for choosing one to merge into or go to.
import { byId, fill, make, searchable } from "../report/dom.js";
import { suggestions, terms } from "./termbase.js";
import { definitionOf, labelOf, objectionToLabel } from "./work.js";

const MATCHES_SHOWN = 7;
const oneLine = (text) => text.replace(/\s+/g, " ").trim();

export const isFormOpen = () => Boolean(byId("form").firstChild);

export function closeForm() {
  fill(byId("form"));
  byId("card").focus({ preventScroll: true });
}

// `submit` gives an objection, or nothing once it is done.
function openForm(fields, verb, submit) {
  const objection = make("p", { class: "note", role: "alert", hidden: true });
  const send = () => {
    objection.textContent = submit() ?? "";
    objection.hidden = !objection.textContent;
    if (objection.hidden) closeForm();
  };
  const onkeydown = (event) => {
    if (event.isComposing) return;
    if (event.key === "Escape") closeForm();
    else if (event.key === "Enter" && event.target.tagName !== "BUTTON") send();
    else return;
    event.preventDefault();
    event.stopPropagation();
  };
  const buttons = [make("button", { onclick: send }, make("kbd", {}, "Enter"), verb), make("button", { onclick: closeForm }, make("kbd", {}, "Esc"), "Cancel")];
  fill(byId("form"), make("div", { onkeydown }, fields, objection, make("p", { class: "buttons" }, buttons)));
}

export function editForm({ term, definition: found }, firstField, save) {
  const boxes = { label: make("input", { type: "text", value: labelOf(term) }), definition: make("textarea", { rows: 3 }, definitionOf(term)) };
  const before = { label: labelOf(term), definition: oneLine(definitionOf(term)) };
  openForm([make("label", {}, "Label", boxes.label), make("label", {}, "Definition", boxes.definition)], "Save", () => {
    const [label, definition] = [oneLine(boxes.label.value) || term, oneLine(boxes.definition.value)];
    const fields = {};
    if (label !== before.label) fields.label = label === term ? null : label;
    if (definition !== before.definition) fields.definition = definition === oneLine(found ?? "") ? null : definition;
    return (fields.label && objectionToLabel(term, label)) || (Object.keys(fields).length ? save(fields) : "");
  });
  boxes[firstField].focus();
  boxes[firstField].select();
}

export function chooseForm({ term }, title, verb, choose) {
  const others = terms.filter((other) => other.term !== term).map((other) => [other.term, searchable(labelOf(other.term))]);
  const suggested = new Set((suggestions.get(term) ?? []).map(({ other }) => other));
  const list = make("select", { size: MATCHES_SHOWN, "aria-label": "Matching terms" });
  let matches = [];
  const update = () => {
    const query = searchable(box.value.trim());
    const distance = ([, text]) => (text === query ? 0 : text.startsWith(query) ? 1 : 2);
    const found = others.filter(([name, text]) => (query ? text.includes(query) : suggested.has(name)));
    matches = found.sort((a, b) => distance(a) - distance(b)).slice(0, MATCHES_SHOWN).map(([name]) => name);
    fill(list, matches.map((name) => make("option", {}, labelOf(name))));
    list.selectedIndex = 0;
  };
  const onkeydown = (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    list.selectedIndex = Math.max(0, Math.min(matches.length - 1, list.selectedIndex + step));
    event.preventDefault();
  };
  const box = make("input", { type: "text", placeholder: "Type part of a term", autocomplete: "off", oninput: update, onkeydown });
  openForm([make("label", {}, title, box), list], verb, () => (matches.length ? choose(matches[list.selectedIndex]) : "No term matches."));
  update();
  box.focus();
}
