import { counted, fill, make } from "../pages/report/dom.js";
import { accountLine, brokenFiles, causeOf, followReading, totals } from "./account.js";
import { addDocuments } from "./adding.js";
import { call } from "./api.js";
import { chooser } from "./dropping.js";
import { optionForm } from "./form.js";
import { rowBrowser } from "./rows.js";
import { button, confirmThen, linkButton } from "./status.js";
import { figure, fileSize } from "./wording.js";

const FIRST_FILES = 8;
const MORE_FILES = 200;
const COUNTS = { found: "Found", kept: "Kept", merged: "Merged", leftOut: "Left out" };
const RECORD_COLUMNS = ["title", "year", "authors", "source", "citations"];
const PAIR_COLUMNS = ["title", "year", "other_title", "other_year", "reason"];

function removeButton(session, { name, path }) {
  const remove = async () => session.accept(await call("DELETE", session.path("/documents"), { query: { path } }));
  const ask = () => confirmThen(`Remove ${name}?`, "The project’s copy is deleted, and the other files are read again. Your edits stay.", "Remove", remove);
  return make("button", { class: "plain", "aria-label": `Remove ${name}`, onclick: ask }, "Remove");
}

// Each stored file with its lines of the account: an archive has one for each file inside it. Broken ones come first.
function filesWithAccount(documents, account) {
  const files = new Map(documents.map((file) => [file.name, { ...file, lines: [] }]));
  for (const line of account) {
    const holders = [...line.name.matchAll(/[/:]|$/g)].map(({ index }) => line.name.slice(0, index));
    const name = holders.find((holder) => files.has(holder)) ?? line.name;
    if (!files.has(name)) files.set(name, { name, lines: [] });
    files.get(name).lines.push(line);
  }
  return [...files.values()].sort((a, b) => Math.sign(brokenFiles(b.lines).length) - Math.sign(brokenFiles(a.lines).length));
}

function fileRow(session, file) {
  const { name, size, lines, path } = file;
  const broken = new Set(brokenFiles(lines));
  const facts = [...new Set(lines.filter((line) => !broken.has(line)).map(({ format }) => format)), lines.length > 1 && counted(lines.length, "file"), path && fileSize(size)];
  const noted = [...broken, ...lines.filter((line) => line.notes.length && !broken.has(line))];
  const notes = noted.map((line) =>
    make("p", { class: broken.has(line) ? "broken" : "quiet" }, line.name !== name && `${line.name}: `, broken.has(line) && "Not read: ", causeOf(line)));
  const count = (own) => make("td", { class: "number", "data-label": COUNTS[own] }, lines.length > broken.size && figure(totals(lines.filter((line) => !broken.has(line)))[own]));
  if (lines.some(({ unselected }) => unselected)) notes.unshift(make("p", { class: "quiet" }, "The reading options leave some of its records out."));
  const rest = notes.length > FIRST_FILES && make("details", {}, make("summary", {}, counted(notes.length - FIRST_FILES, "more note")), notes.slice(FIRST_FILES));
  return make("tr", {},
    make("td", {}, make("strong", {}, name), " ", make("span", { class: "quiet" }, facts.filter(Boolean).join(" · ")), notes.slice(0, FIRST_FILES), rest),
    Object.keys(COUNTS).map(count), make("td", { class: "right" }, path && removeButton(session, file)));
}

function fileTable(session, account) {
  const files = filesWithAccount(session.project.documents, account);
  const body = make("tbody");
  let shown = FIRST_FILES;
  const more = button("", () => show((shown += MORE_FILES)), "plain");
  function show() {
    fill(body, files.slice(0, shown).map((file) => fileRow(session, file)));
    Object.assign(more, { hidden: files.length <= shown, textContent: `Show more (${figure(files.length)} files in all)` });
  }
  show();
  const headings = [make("th", {}, "File"), Object.values(COUNTS).map((title) => make("th", { class: "number" }, title)), make("td")];
  return files.length > 0 && [make("table", { class: "file-table", "aria-label": "Files" }, make("thead", {}, make("tr", {}, headings)), body), more];
}

function readingOptions(session, isOpen) {
  const { reading } = session.project;
  // The whole form is folded away already.
  const fields = session.catalogue.reading.fields.toSorted((a, b) => a.rare - b.rare).map((field) => ({ ...field, rare: false }));
  const onSubmit = (values) => session.change("PATCH", "", { reading: values });
  const { element } = optionForm(session, fields, reading, { label: "Read again", onSubmit });
  const set = Object.keys(reading).map((name) => fields.find((field) => field.name === name)?.label ?? name);
  const summary = make("summary", {}, "Reading options", make("span", { class: "quiet" }, set.length ? ` set: ${set.join(", ")}` : " years, columns, language"));
  return make("details", { class: "fold", open: isOpen }, summary, element);
}

function possibleDuplicates(session, job) {
  const guide = make("p", { class: "quiet" }, "Records that look alike, but not enough to be merged. Both of each pair are kept.");
  const fold = make("details", { class: "fold" }, make("summary", {}, "Possible duplicates"));
  fold.addEventListener("toggle", () => fold.append(make("div", {}, guide, rowBrowser(session, job, "possible-duplicates", { noun: "pair", wanted: PAIR_COLUMNS }))), { once: true });
  return fold;
}

export function showDocuments(view) {
  const { session, actions, body, signal } = view;
  const [summary, files, options, records] = [0, 1, 2, 3].map(() => make("div"));
  fill(actions, chooser("Add files", (chosen) => addDocuments(session, chosen)), linkButton("Fetch papers", session.link("fetch")));
  fill(body, make("div", { class: "sheet" }, summary, files, options, records));
  // Files can be removed, and options changed, even when nothing could be read.
  let shown = null;
  function showFiles() {
    const task = session.tasks.get("read");
    const now = JSON.stringify([session.basis, task?.state]);
    if (shown === (shown = now)) return;
    fill(files, fileTable(session, (task?.basis === session.basis && task.job?.result?.account) || []));
    fill(options, session.project.documents.length > 0 && readingOptions(session, task?.state === "failed" && Object.keys(session.project.reading).length > 0));
  }
  followReading(view, summary, ({ job }, reading) => {
    const { account, notes, tables } = job.result;
    session.showResult(job);
    fill(summary, make("p", { class: "lead", role: "status" }, accountLine(account)), notes.map((note) => make("p", { class: "note" }, session.plain(note))));
    fill(records, possibleDuplicates(session, job),
      make("h2", { class: "part" }, "Records"), rowBrowser(session, job, tables[0], { noun: "record", wanted: RECORD_COLUMNS }));
    reading.addEventListener("abort", () => fill(records));
  });
  for (const event of ["task", "change"]) session.addEventListener(event, showFiles, { signal });
  showFiles();
}
