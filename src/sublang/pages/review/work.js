// The reviewer's work: for each term, by its original label, any of `accept`, `into`, `label` and `definition`.
import { Kept, keeper } from "../report/kept.js";
import { grouped, termbase, termNamed, terms } from "./termbase.js";

const learnt = terms.filter((term) => term.verdict).map(({ term, verdict }) => [term, { accept: verdict === "accepted" }]);
// A project has one review, whatever documents are added to it.
export const kept = new Kept(keeper ? "sublang-review" : `sublang-review-${termbase.key}`, []);
const undoable = [];
export let decisions = new Map();
export let mergedInto = new Map();

export const decision = (name) => decisions.get(name) ?? {};
export const labelOf = (name) => decision(name).label ?? name;
export const definitionOf = (name) => decision(name).definition ?? termNamed.get(name)?.definition ?? "";
export const canUndo = () => undoable.length > 0;

// Where a term's merges end. Work from two places can make a circle, whose terms count as not merged.
export function mergeTarget(name) {
  const passed = new Set();
  let target = name;
  while (decision(target).into && !passed.has(target)) {
    passed.add(target);
    target = decision(target).into;
  }
  return target;
}

export function statusOf(name) {
  if (mergeTarget(name) !== name) return "merged";
  return { true: "accepted", false: "rejected" }[decision(name).accept] ?? "open";
}

export function refreshWork(pairs = kept.read()) {
  decisions = new Map(learnt);
  for (const [name, fields] of pairs) decisions.set(name, { ...decision(name), ...fields });
  mergedInto = grouped([...decisions.keys()].filter((name) => statusOf(name) === "merged"), mergeTarget);
}

function applyChanges(changes) {
  const step = (pairs) => {
    const all = new Map(pairs);
    for (const [name, fields] of changes) all.set(name, { ...all.get(name), ...fields });
    return [...all];
  };
  refreshWork(kept.amend(step));
}

// `changes` pairs terms with the fields to set; null clears one. `row` is where an undo leads back to.
export function decide(changes, row, told) {
  refreshWork();
  const before = changes.map(([name, fields]) => [name, Object.fromEntries(Object.keys(fields).map((field) => [field, decision(name)[field] ?? null]))]);
  undoable.push({ before, row, told });
  applyChanges(changes);
}

export function undoLast() {
  const last = undoable.pop();
  if (last) applyChanges(last.before);
  return last;
}

export function objectionToMerge(name, target) {
  for (let step = target, left = decisions.size; step && left >= 0; step = decision(step).into, left--)
    if (step === name) return target === name ? "Choose another term." : `“${labelOf(target)}” is already merged into this term.`;
  return statusOf(mergeTarget(target)) === "rejected" ? `“${labelOf(mergeTarget(target))}” is rejected. Accept it first.` : "";
}

export function objectionToLabel(name, label) {
  if (label === name) return "";
  const isTaken = (other) => mergeTarget(other) !== name && [other, labelOf(other)].some((own) => own.toLowerCase() === label.toLowerCase());
  return terms.some(({ term }) => isTaken(term)) ? `“${label}” is another term. Merge the two instead.` : "";
}
