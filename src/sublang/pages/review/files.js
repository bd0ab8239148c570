// The review as files.
import { download, downloadCsv } from "../report/dom.js";
import { termNamed, terms } from "./termbase.js";
import { decision, decisions, definitionOf, labelOf, mergedInto, mergeTarget, statusOf } from "./work.js";

const WORK_FORMAT = "sublang review 1";
const REMOVED = "-"; // a blank cell would mean no change
const FIELD_TYPES = { accept: "boolean", into: "string", label: "string", definition: "string" };

export function downloadVerdicts() {
  const rows = [...decisions].map(([name, { label, definition }]) => {
    const status = statusOf(name);
    if (status === "merged") return [name, null, null, null, mergeTarget(name)];
    return [name, { accepted: "yes", rejected: "no" }[status], label, definition === "" ? REMOVED : definition, null];
  });
  downloadCsv("verdicts.csv", [["term", "accept", "label", "definition", "merge into"], ...rows.filter((row) => row.slice(1).some(Boolean))]);
}

export function downloadThesaurus() {
  const lines = [...decisions.keys()].map((name) => [name, labelOf(mergeTarget(name))]);
  downloadCsv("thesaurus.csv", [["label", "replace by"], ...lines.filter(([name, label]) => name !== label)]);
}

// The nearest broader term that is itself accepted, so that the file names no missing entry.
function acceptedBroader(name) {
  const passed = new Set([name]);
  for (let above = termNamed.get(name).broader; above && !passed.has(above); above = termNamed.get(above)?.broader) {
    passed.add(above);
    if (mergeTarget(above) !== name && statusOf(mergeTarget(above)) === "accepted") return labelOf(mergeTarget(above));
  }
  return null;
}

export function downloadAccepted() {
  const entry = ({ term, forms, definition_source: source, examples: [example], probability, frequency }) => [
    labelOf(term),
    (mergedInto.get(term) ?? []).join("; "),
    forms,
    definitionOf(term),
    typeof decision(term).definition === "string" ? null : source,
    acceptedBroader(term),
    example?.slice(0, 3).join(""),
    example?.[3],
    probability,
    frequency,
  ];
  const header = ["term", "synonyms", "forms", "definition", "definition_source", "broader", "example", "example_source", "probability", "frequency"];
  downloadCsv("accepted.csv", [header, ...terms.filter(({ term }) => statusOf(term) === "accepted").map(entry)]);
}

export const downloadWork = () => download("review.json", JSON.stringify({ format: WORK_FORMAT, decisions: [...decisions] }), "application/json");

// The changes in a saved review, or null if the text is something else. What the file leaves open is left alone.
export function changesIn(text) {
  try {
    const saved = JSON.parse(text);
    const changes = saved.decisions.map(([name, fields]) => [name, Object.entries(fields).filter(([, value]) => value !== null)]);
    const isSound = ([name, fields]) => typeof name === "string" && fields.every(([field, value]) => typeof value === FIELD_TYPES[field]);
    if (saved.format !== WORK_FORMAT || !changes.every(isSound)) return null;
    const unmerged = (fields) => ("accept" in fields ? { into: null, ...fields } : fields);
    return changes.filter(([, fields]) => fields.length).map(([name, fields]) => [name, unmerged(Object.fromEntries(fields))]);
  } catch {
    return null;
  }
}
