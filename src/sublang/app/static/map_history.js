// The project's edits, in words.
import { fill, make } from "../pages/report/dom.js";
import { baseName } from "./wording.js";

export const editsInForce = ({ edits, position }) => edits.slice(0, position);

// The map's options after these edits.
export function valuesAfter(project, edits) {
  const values = Object.assign({}, project.analyses.map, ...edits.map((edit) => edit.values));
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== null));
}

function settingInWords([name, value], fields) {
  const field = fields.find((own) => own.name === name);
  const label = `“${field?.label ?? name}”`;
  if (value === null) return `reset ${label}`;
  if (typeof value === "boolean") return `turned ${label} ${value ? "on" : "off"}`;
  const parts = typeof value === "object" ? Object.values(value).flat() : [String(value)];
  return `set ${label} to ${parts.map((part) => (field?.file ? baseName(String(part)) : part)).join(", ")}`;
}

export function inWords(edit, fields) {
  if (edit.kind === "drop") return `Dropped “${edit.term}”`;
  if (edit.kind === "merge") return `Merged “${edit.term}” into “${edit.into}”`;
  if (edit.kind === "rename") return `Renamed “${edit.term}” to “${edit.to}”`;
  if (edit.kind === "name_cluster") return edit.name ? `Named a cluster “${edit.name}”` : "Took a cluster's name off";
  const text = Object.entries(edit.values).map((pair) => settingInWords(pair, fields)).join(", ");
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function showHistory(element, { edits, position }, fields) {
  const line = (edit, at) =>
    at < position
      ? make("li", {}, inWords(edit, fields))
      : make("li", { class: "quiet" }, make("s", {}, inWords(edit, fields)), " (undone)");
  fill(
    element,
    edits.length
      ? [make("ol", { "aria-label": "History" }, edits.map(line)), make("p", { class: "quiet" }, "Each edit is saved at once.")]
      : make("p", {}, "None yet. Click a term to drop it, rename it or merge it into another, or a cluster to name it."),
  );
}
