// The forms that rename, merge and hide.
import { fill, make, searchable } from "../report/dom.js";
import { sendEdit } from "./host.js";
import { clusterName, givenName, model } from "./model.js";
import { growingList, heading, textForm } from "./pieces.js";
import { sendName, sendStep } from "./sending.js";
import { data, state } from "./state.js";
import { amend } from "./store.js";
import { item } from "./wording.js";

const keepStep = (step, selected) => amend(({ edits }) => ({ edits: [...edits, step] }), { selected });
const keepName = (number, name) => amend(({ clusterNames }) => ({ clusterNames: { ...clusterNames, [number]: name } }));
const [edit, nameCluster] = sendEdit ? [sendStep, sendName] : [keepStep, keepName];

export const clusterNaming = (number) =>
  textForm("Cluster name", clusterName(number), "Rename", (name) =>
    data.clusters.some(({ cluster }) => cluster !== number && givenName(cluster) === name)
      ? "Another cluster has that name."
      : nameCluster(number, name),
  );

// Those of one term, or of the whole map. A suggestion lapses once its terms are merged or one is hidden.
export function suggestedMerges(node) {
  const open = data.synonyms
    .map(([term, other, reason]) => [model.byTerm[term], model.byTerm[other], reason])
    .filter(([heir, other]) => heir && other && heir !== other && (!node || node === heir || node === other));
  const line = ([heir, other, reason]) => {
    const accept = () => edit({ kind: "merge", term: other.id, to: heir.id }, node ? { term: heir.id } : null);
    return make(
      "li",
      { class: "row suggestion" },
      make("span", {}, `${other.label} → ${heir.label} `, make("span", { class: "quiet" }, `(${reason})`)),
      make("button", { onclick: accept, "aria-label": `Accept: merge ${other.label} into ${heir.label}` }, "Accept"),
    );
  };
  return open.length > 0 && [heading("Possible synonyms"), growingList(open, 10, (some) => make("ul", {}, some.map(line)))];
}

export function curation(node) {
  const named = (label) =>
    model.nodes.find((other) => other !== node && other.label.toLowerCase() === label.toLowerCase());
  const merge = (label) => {
    const heir = named(label);
    return heir
      ? edit({ kind: "merge", term: node.id, to: heir.id }, { term: heir.id })
      : `No other ${item} on the map has that name.`;
  };
  const question = make("div", { role: "alert" });
  const ask = ({ label }) => {
    const dismiss = () => {
      fill(question);
      renaming.elements[0].focus();
    };
    const cancel = make("button", { onclick: dismiss }, "Cancel");
    fill(
      question,
      make("p", { class: "note" }, `“${label}” is already on the map. Merge “${node.label}” into it?`),
      make("p", { class: "buttons" }, make("button", { onclick: () => merge(label) }, "Merge the two"), cancel),
    );
    cancel.focus();
  };
  const rename = (label) => {
    if (named(label)) return ask(named(label));
    // A thesaurus would take the name for that other term, and hide or merge this one with it.
    const isSpelling = (form) => searchable(form) === searchable(label);
    const owner = data.terms.find(
      (term, id) => model.byTerm[id] !== node && [term.label, ...term.forms].some(isSpelling),
    );
    if (owner) return `That is a spelling of “${owner.label}”. Merge the two, or choose another name.`;
    return label === node.label ? "" : edit({ kind: "rename", term: node.id, to: label }, state.selected);
  };
  const renaming = textForm("New name", node.label, "Rename", rename);
  return [
    suggestedMerges(node),
    heading("Edit"),
    renaming,
    question,
    textForm("Merge into", "", "Merge", merge, "all-terms"),
    make(
      "datalist",
      { id: "all-terms" },
      model.nodes.map((other) => other !== node && make("option", { value: other.label })),
    ),
    make("button", { onclick: () => edit({ kind: "hide", term: node.id }, null) }, `${sendEdit ? "Drop" : "Hide"} this ${item}`),
  ];
}
