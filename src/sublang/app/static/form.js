// A form made from the catalogue's fields.
import { make } from "../pages/report/dom.js";
import { isCancelled } from "./api.js";
import { controlFor } from "./controls.js";
import { problemLine } from "./status.js";
import { plain } from "./wording.js";

let fieldsMade = 0;
// These stay in sight when the options are folded away. A network's kind has a default, but is the first thing to choose.
export const isLeading = (field) => field.required || field.name === "kind";
export const isBlank = (value) => value === null || value === undefined || value === "" || (typeof value === "object" && !Object.keys(value).length);

function fieldBlock(session, field, value, fields, problem) {
  const id = `field-${++fieldsMade}`;
  const { element, read, input = element } = controlFor(session, field, value ?? field.default, problem);
  const help = field.help && make("p", { class: "quiet", id: `${id}-help` }, plain(field.help, fields));
  input.id = id;
  input.setAttribute("aria-describedby", `${id}-help`);
  const isGroup = input.getAttribute("role") === "group";
  if (isGroup) input.setAttribute("aria-label", field.label);
  const label = isGroup ? make("span", { class: "label" }, field.label) : make("label", { for: id }, field.label);
  const block = make("div", { class: `field ${field.kind}`, "data-field": field.name }, field.kind === "bool" ? [element, label] : [label, element], help);
  return { field, read, block, input };
}

// `read()` gives the values that differ from their defaults. An error that `onSubmit` throws is shown in the form.
export function optionForm(session, fields, values, { label = "Apply", onSubmit, onChange = () => {} }) {
  const problem = problemLine();
  const parts = fields.map((field) => fieldBlock(session, field, values[field.name], fields, problem));
  const isSet = (field, value) => !isBlank(value) && (field.required || JSON.stringify(value) !== JSON.stringify(field.default));
  const read = () => Object.fromEntries(parts.map((part) => [part.field, part.read()]).filter((pair) => isSet(...pair)).map(([field, value]) => [field.name, value]));
  const blocks = (test) => parts.filter(({ field }) => test(field)).map(({ block }) => block);
  const isRare = (field) => field.rare && !field.required;
  const hasRareValue = fields.some((field) => isRare(field) && isSet(field, values[field.name]));
  const rare = fields.some(isRare) && make("details", { open: hasRareValue }, make("summary", {}, "Rarely needed"), make("div", { class: "fields" }, blocks(isRare)));
  const optional = make("div", { class: "optional" }, make("div", { class: "fields" }, blocks((field) => !isLeading(field) && !field.rare)), rare);
  const fail = (message) => problem.say(plain(message, fields));

  async function onsubmit(event) {
    event.preventDefault();
    const fault = parts.find((part) => part.input.validity?.valid === false) ?? parts.find((part) => part.field.required && isBlank(part.read()));
    if (fault) {
      if (rare && rare.contains(fault.block)) rare.open = true;
      fault.block.querySelector("select, button, textarea, input:not([hidden])").focus();
      return fail(fault.input.validationMessage ? `“${fault.field.label}”: ${fault.input.validationMessage}` : `Fill in “${fault.field.label}” first.`);
    }
    problem.say();
    try {
      await onSubmit?.(read());
    } catch (error) {
      if (!isCancelled(error)) fail(error.message);
    }
  }

  const submit = onSubmit && make("button", { class: "primary" }, label);
  const element = make("form", { class: "options", novalidate: "", onsubmit, oninput: () => onChange(read()) }, blocks(isLeading), optional, submit, problem);
  return { element, read, fail, optional };
}
