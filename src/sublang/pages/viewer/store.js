// Keeps the reader's edits in the browser.
import { Kept } from "../report/kept.js";
import { whileShown } from "./host.js";
import { change, data } from "./state.js";

// Edits are kept for this map alone, even when the browser gives all local files one store.
const storeKey = (() => {
  let hash = 0;
  for (const letter of data.terms.map((term) => `${term.label}${term.cluster}`).join())
    hash = (Math.imul(hash, 31) + letter.codePointAt(0)) | 0;
  return `sublang-map-${hash}`;
})();

const kept = new Kept(storeKey, {});
const whole = ({ edits = [], clusterNames = {} }) => ({ edits, clusterNames });

export const keptEdits = () => whole(kept.read());

// `step` takes the edits and cluster names, and gives those that change.
export function amend(step, alongside = {}) {
  const now = kept.amend((before) => ({ ...whole(before), ...step(whole(before)) }));
  change({ ...now, ...alongside, isUnsaved: !kept.isStored });
}

export const followOtherTabs = () =>
  addEventListener("storage", ({ key }) => key === storeKey && change(keptEdits()), whileShown);
