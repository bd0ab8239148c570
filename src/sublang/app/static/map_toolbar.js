// The map's size, years and resolution, its other options, and Undo and Redo.
import { fill, make } from "../pages/report/dom.js";
import { optionForm } from "./form.js";
import { inWords } from "./map_history.js";

const BOXES = {
  terms: { type: "number", min: 3, step: 1, title: "How many terms the map has" },
  years: { type: "text", placeholder: "all", title: "One year, or a range such as 2010-2020" },
  resolution: { type: "number", min: 0, step: "any", placeholder: 1, title: "Higher gives more clusters" },
};
const isSame = (one, other) => JSON.stringify(one ?? null) === JSON.stringify(other ?? null);

export function mapToolbar(session, fields, { setValues, move }) {
  let values = {};
  const others = fields.filter(({ name }) => !(name in BOXES));
  const setChanged = (wanted) => {
    const changed = Object.entries(wanted).filter(([name, value]) => !isSame(value, values[name]));
    if (changed.length) setValues(Object.fromEntries(changed));
  };

  const boxes = Object.entries(BOXES).map(([name, properties]) => {
    const onchange = ({ target: box }) => {
      const text = box.value.trim();
      if (box.reportValidity()) setChanged({ [name]: text === "" ? null : box.type === "number" ? +text : text });
    };
    return make("input", { name, autocomplete: "off", onchange, ...properties });
  });

  const sheet = make("div", { class: "map-sheet" });
  const more = make("details", { class: "map-more" }, make("summary", {}, "More options"), sheet);
  const close = () => {
    more.open = false;
    more.firstChild.focus();
  };
  const onSubmit = (given) => {
    setChanged(Object.fromEntries(others.map(({ name }) => [name, given[name] ?? null])));
    close();
  };
  more.addEventListener("toggle", () => fill(sheet, more.open && optionForm(session, others, values, { label: "Apply", onSubmit }).element));
  more.addEventListener("keydown", ({ key }) => key === "Escape" && close());

  // A disabled button would lose the focus.
  const [undo, redo] = ["Undo", "Redo"].map((label) => make("button", { onclick: () => move(label.toLowerCase()) }, label));
  const status = make("div", { class: "map-status quiet" });
  const labelled = (box) => make("label", {}, fields.find(({ name }) => name === box.name).label, box);

  return {
    element: make("div", { class: "map-toolbar", role: "group", "aria-label": "Change the map" }, boxes.map(labelled), more, status, undo, redo),
    status,
    show(now, { edits, position }) {
      for (const box of boxes) if (!isSame(now[box.name], values[box.name])) box.value = now[box.name] ?? "";
      values = now;
      for (const [button, edit] of [[undo, edits[position - 1]], [redo, edits[position]]]) {
        button.setAttribute("aria-disabled", !edit);
        button.title = edit ? `${button.textContent}: ${inWords(edit, fields)}` : "";
      }
    },
    // What an empty box stands for.
    showDefaults({ terms, years }) {
      if (!values.terms) boxes[0].placeholder = terms.length;
      if (!values.years && years.length) boxes[1].placeholder = `${years[0]}-${years.at(-1)}`;
    },
  };
}

// Ctrl-Z and its kin, unless they are meant for a box that is being typed in.
export function moveOfKey(event) {
  const [target, key] = [event.composedPath()[0], event.key?.toLowerCase()];
  const isTyping = target.matches?.("textarea, input:not([type=range], [type=checkbox])");
  if (!(event.ctrlKey || event.metaKey) || event.altKey || isTyping || document.querySelector("dialog[open]")) return null;
  if (key === "z") return event.shiftKey ? "redo" : "undo";
  return key === "y" && event.ctrlKey ? "redo" : null;
}
