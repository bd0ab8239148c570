// Keeps the reader's edits in the browser. Each is applied to what is stored now, so no tab overwrites another's.
import { recall, remember } from "../report/dom.js";
import { change, data } from "./state.js";

// Edits are kept for this map alone, even when the browser gives all local files one store.
const storeKey = (() => {
  let hash = 0;
  for (const letter of data.terms.map((term) => `${term.label}${term.cluster}`).join())
    hash = (Math.imul(hash, 31) + letter.codePointAt(0)) | 0;
  return `sublang-map-${hash}`;
})();

let unsavedSteps = [];

export function keptEdits() {
  const { edits = [], clusterNames = {} } = recall(storeKey) ?? {};
  return unsavedSteps.reduce((kept, step) => ({ ...kept, ...step(kept) }), { edits, clusterNames });
}

// `step` takes the edits and cluster names, and gives those that change.
export function amend(step, alongside = {}) {
  unsavedSteps.push(step);
  const kept = keptEdits();
  if (remember(storeKey, kept)) unsavedSteps = [];
  change({ ...kept, ...alongside, isUnsaved: unsavedSteps.length > 0 });
}

export const followOtherTabs = () => addEventListener("storage", ({ key }) => key === storeKey && change(keptEdits()));
