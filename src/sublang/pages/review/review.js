// Going through the terms one by one.
import { byId, counted, fill, make } from "../report/dom.js";
import { entryBody, entryHeading } from "./entry.js";
import { changesIn, downloadAccepted, downloadThesaurus, downloadVerdicts, downloadWork } from "./files.js";
import { chooseForm, closeForm, editForm, isFormOpen } from "./forms.js";
import { grouped, termNamed, terms } from "./termbase.js";
import { canUndo, decide, decision, kept, labelOf, objectionToMerge, refreshWork, statusOf, undoLast } from "./work.js";

const LEAST_IN_VIEW = 120; // pixels of the card
let at = 0;
let isSavedAsFile = false;
const currentName = () => terms[at].term;
const tell = (text) => (byId("told").textContent = text);

function showTerm(row = at) {
  if (row !== at && isFormOpen()) closeForm();
  at = Math.min(Math.max(row, 0), terms.length - 1);
  const hadFocus = byId("card").contains(document.activeElement);
  const actions = { open: openTerm, mergeHere: (name) => tell(merge(name, currentName()) ?? byId("told").textContent), unmerge };
  fill(byId("heading"), entryHeading(terms[at], actions));
  fill(byId("entry"), entryBody(terms[at], actions));
  const byStatus = grouped(terms, ({ term }) => statusOf(term));
  const count = (status) => byStatus.get(status)?.length ?? 0;
  Object.assign(byId("progress"), { max: terms.length, value: terms.length - count("open") });
  const tally = ["accepted", "rejected", "merged", "open"].map((status) => `${count(status).toLocaleString("en")} ${status}`);
  byId("count").textContent = `Term ${(at + 1).toLocaleString("en")} of ${terms.length.toLocaleString("en")}: ${tally.join(", ")}.`;
  byId("unsaved").hidden = kept.isStored;
  byId("commands").querySelector('[data-key="u"]').disabled = !canUndo();
  if (hadFocus && !isFormOpen()) byId("card").focus({ preventScroll: true });
}

export function openTerm(row) {
  showTerm(row);
  byId("card").focus({ preventScroll: true });
  byId("card").scrollIntoView();
}

function record(changes, told, next = at) {
  decide(changes, at, told);
  isSavedAsFile = false;
  tell(told);
  showTerm(next);
}

// Merged terms are passed over, or a run of verdicts would undo their merges.
const nextUnmerged = () => terms.find(({ row, term }) => row > at && statusOf(term) !== "merged")?.row ?? at;
const judge = (accept, verb, next) => record([[currentName(), { accept, into: null }]], `${verb} “${labelOf(currentName())}”.`, next);
const unmerge = (name) => record([[name, { into: null }]], `Separated “${labelOf(name)}”.`);

function merge(name, into, next = at) {
  refreshWork();
  return objectionToMerge(name, into) || record([[name, { into }]], `Merged “${labelOf(name)}” into “${labelOf(into)}”.`, next);
}

function edit(firstField) {
  const name = currentName();
  editForm(terms[at], firstField, (fields) => record([[name, fields]], `Edited “${fields.label ?? labelOf(name)}”.`));
}

function undo() {
  const last = undoLast();
  isSavedAsFile = false;
  tell(`Undone: ${last.told}`);
  showTerm(last.row);
}

function showNextOpen(from = at + 1) {
  const open = terms.filter(({ term }) => statusOf(term) === "open");
  if (!open.length) tell("Every term is reviewed.");
  showTerm((open.find(({ row }) => row >= from) ?? open[0])?.row);
}

async function loadWork({ target }) {
  const [file] = target.files;
  const changes = changesIn(await file.text());
  target.value = "";
  openTerm(at);
  if (!changes) return tell(`“${file.name}” is not a saved review. Choose the review.json that “Save review” gave.`);
  const differs = ([name, fields]) => Object.entries(fields).some(([field, value]) => (decision(name)[field] ?? value) !== value);
  const [replaced, absent] = [changes.filter(differs).length, changes.filter(([name]) => !termNamed.has(name)).length];
  record(changes, `Loaded work on ${counted(changes.length, "term")}: ${replaced} replaced yours, ${absent} not on this page.`);
}

const COMMANDS = [
  ["a", "Accept", () => judge(true, "Accepted", nextUnmerged())],
  ["r", "Reject", () => judge(false, "Rejected", nextUnmerged())],
  ["m", "Merge", () => chooseForm(terms[at], "Merge into", "Merge", (into) => merge(currentName(), into, nextUnmerged()))],
  ["e", "Edit", () => edit("label")],
  ["d", "Define", () => edit("definition")],
  ["c", "Clear", () => judge(null, "Cleared the verdict on")],
  ["u", "Undo", undo],
  ["←", "Previous", () => showTerm(at - 1)],
  ["→", "Next", () => showTerm(at + 1)],
  ["n", "Next open", () => showNextOpen()],
  ["f", "Find", () => chooseForm(terms[at], "Find a term", "Go", (name) => showTerm(termNamed.get(name).row))],
];

function pressKey(event) {
  const key = { ArrowLeft: "←", ArrowRight: "→" }[event.key] ?? event.key.toLowerCase();
  const { top, bottom } = byId("card").getBoundingClientRect();
  // A stray key must not judge a term that is out of sight.
  const isHere = (event.target === document.body || event.target.closest("#review")) && bottom > LEAST_IN_VIEW && top < innerHeight - LEAST_IN_VIEW;
  const isHeld = event.repeat && !event.key.startsWith("Arrow");
  if (!isHere || isHeld || isFormOpen() || event.ctrlKey || event.metaKey || event.altKey) return;
  const button = [...byId("card").querySelectorAll("[data-key]")].find((own) => own.dataset.key === key);
  if (!button) return;
  event.preventDefault();
  byId("card").scrollIntoView();
  button.click();
}

function saveWork() {
  downloadWork();
  isSavedAsFile = true;
}

export function startReview() {
  fill(byId("commands"), COMMANDS.map(([key, label, onclick]) => make("button", { "data-key": key, onclick }, make("kbd", {}, key.toUpperCase()), label)));
  const clicks = { verdicts: downloadVerdicts, thesaurus: downloadThesaurus, accepted: downloadAccepted, save: saveWork, rescue: saveWork };
  for (const [id, onclick] of Object.entries({ ...clicks, load: () => byId("file").click() })) byId(id).onclick = onclick;
  byId("file").onchange = loadWork;
  document.addEventListener("keydown", pressKey);
  addEventListener("storage", ({ key }) => {
    if (key !== kept.key) return;
    refreshWork();
    showTerm();
  });
  addEventListener("beforeunload", (event) => !kept.isStored && !isSavedAsFile && event.preventDefault());
  refreshWork();
  showNextOpen(0);
}
