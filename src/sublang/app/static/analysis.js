// Any analysis of the catalogue: its form, and under it the result.
import { fill, make } from "../pages/report/dom.js";
import { address } from "./api.js";
import { isBlank, optionForm } from "./form.js";
import { rowBrowser } from "./rows.js";
import { button, notice } from "./status.js";
import { followTask } from "./tasks.js";
import { titled } from "./wording.js";

function resultPage({ session, signal }, job, title) {
  const frame = make("iframe", { src: address(`jobs/${job.id}/page`), title: `Result: ${title}` });
  frame.keeper = session.keeper;
  const passOn = ({ detail: key }) => frame.contentWindow?.dispatchEvent(new StorageEvent("storage", { key }));
  session.keeper.addEventListener("news", passOn, { signal });
  // A file that is dragged over the page is meant for the app, which then covers the frame.
  frame.onload = () => frame.contentWindow.addEventListener("dragenter", ({ dataTransfer }) => dataTransfer.types.includes("Files") && document.body.classList.add("dragging"));
  return frame;
}

function resultTables({ session, name }, job) {
  const { summary, notes, tables } = job.result;
  return make("div", { class: "sheet" },
    make("p", { class: "lead" }, summary), notes.map((note) => make("p", { class: "note" }, session.plain(note, name))),
    tables.map((table) => [tables.length > 1 && make("h2", { class: "part" }, titled(table)), rowBrowser(session, job, table)]));
}

export function showAnalysis(view) {
  const { session, name, query, actions, body, signal } = view;
  const { title, fields } = session.analysis(name);
  const required = fields.filter((field) => field.required);
  const earlier = session.tasks.get(name);
  // Values are saved when a run succeeds. Until then they are in the tab's history, where a reload finds them.
  const lastRun = earlier?.state === "running" ? earlier.values : (history.state?.running ?? session.project.analyses[name] ?? {});
  const asked = Object.fromEntries(Object.entries(query).filter(([key]) => fields.some((field) => field.name === key)));
  const values = { ...lastRun, ...asked };
  if (!isBlank(asked)) session.drafts.delete(name);
  let task = null;

  function run(chosen) {
    history.replaceState({ running: chosen }, "", session.link(name));
    for (const key of Object.keys(query)) delete query[key];
    task = session.start(name, chosen);
    session.dispatchEvent(new Event("task"));
  }

  const onChange = (typed) => session.drafts.set(name, typed);
  const form = optionForm(session, fields, session.drafts.get(name) ?? values, { label: "Run", onSubmit: run, onChange });
  const [panel, place] = [make("div", { class: "panel" }, form.element), make("div", { class: "result" })];
  const toggle = button("Options", () => unfold(form.optional.hidden));
  function unfold(isOpen) {
    toggle.setAttribute("aria-expanded", isOpen);
    [form.optional.hidden, panel.hidden] = [!isOpen, !isOpen && !required.length];
  }

  function done({ job, values: used }) {
    history.replaceState(null, "");
    if (JSON.stringify(session.drafts.get(name)) === JSON.stringify(used)) session.drafts.delete(name);
    const set = Object.keys(used).filter((key) => !required.some((field) => field.name === key)).length;
    toggle.textContent = set ? `Options (${set} set)` : "Options";
    if (!session.drafts.has(name)) unfold(false);
    session.showResult(job);
    fill(place, job.result.has_page ? resultPage(view, job, title) : resultTables(view, job));
  }

  function failed({ error }) {
    history.replaceState(null, "");
    if (!required.length || fields.some((field) => !field.required && error.includes(`“${field.label}”`))) unfold(true);
    form.fail(error);
    const next = ["Change the choices above and run it again, or look at ", make("a", { href: session.link("documents") }, "the documents"), "."];
    return notice("No result yet", next);
  }

  fill(actions, fields.length > required.length && toggle);
  signal.addEventListener("abort", () => fill(actions));
  fill(body, panel, place);
  unfold(false);
  const missing = required.filter((field) => isBlank(values[field.name] ?? field.default));
  if (missing.length) fill(place, notice("One step to go", `Fill in ${missing.map(({ label }) => `“${label}”`).join(" and ")} above, then press Run.`));
  else run(values);
  const changed = () => session.showResult(null);
  followTask(view, () => task ?? undefined, place, { label: "Working on it", again: () => form.element.requestSubmit(), done, failed, changed });
}
