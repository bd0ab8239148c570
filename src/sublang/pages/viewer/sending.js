// Edits for a host that keeps them and counts again. It knows terms by their labels, and the viewer by their places.
import { sendEdit } from "./host.js";
import { model, termNamed } from "./model.js";
import { change, data, state } from "./state.js";

export function sendStep({ kind, term, to }, selected) {
  const label = (id) => model.byTerm[id].label;
  const edit = { kind: kind === "hide" ? "drop" : kind, term: label(term) };
  if (kind === "merge") edit.into = label(to);
  if (kind === "rename") edit.to = to;
  sendEdit(edit);
  change({ selected });
}

export function sendName(cluster, name) {
  const terms = model.nodes.filter((node) => node.cluster === cluster).map((node) => node.label);
  sendEdit({ kind: "name_cluster", name, terms });
}

// The host's edits as the viewer's own, to show until the new counts come.
function asOwnEdits(sent) {
  const [ids, edits, clusterNames] = [new Map(termNamed), [], {}];
  for (const { kind, term: label, to, into, name, terms } of sent) {
    const term = ids.get(label ?? terms?.find((one) => ids.has(one)));
    if (term === undefined) continue;
    if (kind === "drop") edits.push({ kind: "hide", term });
    if (kind === "merge" && ids.has(into)) edits.push({ kind, term, to: ids.get(into) });
    if (kind === "name_cluster") clusterNames[data.terms[term].cluster] = name;
    if (kind !== "rename") continue;
    edits.push({ kind, term, to });
    ids.set(to, term);
  }
  return { edits, clusterNames };
}

export function preview(sent) {
  const own = asOwnEdits(sent);
  if (JSON.stringify([own.edits, own.clusterNames]) !== JSON.stringify([state.edits, state.clusterNames])) change(own);
}
