// Any analysis of the catalogue: its form, and under it the result.
import { fill, make } from "../pages/report/dom.js";
import { isBlank, isLeading, optionForm } from "./form.js";
import { isSame } from "./open_project.js";
import { resultOf } from "./result.js";
import { button, notice } from "./status.js";
import { followTask } from "./tasks.js";

// Its result becomes the model that Classify uses, so a mere visit does not run it.
const RUN_BY_HAND = "train";

export function showAnalysis(view) {
  const { session, name, query, actions, body, signal } = view;
  const { fields } = session.analysis(name);
  const leading = fields.filter(isLeading);
  const earlier = session.tasks.get(name);
  // Values are saved when a run succeeds. Until then they are in the tab's history, where a reload finds them.
  const lastRun = earlier?.state === "running" ? earlier.values : (history.state?.running ?? session.project.analyses[name] ?? {});
  const asked = Object.fromEntries(Object.entries(query).filter(([key]) => fields.some((field) => field.name === key)));
  const values = { ...lastRun, ...asked };
  if (!isBlank(asked)) session.drafts.delete(name);
  let task;

  function run(chosen) {
    history.replaceState({ running: chosen }, "", session.link(name));
    for (const key of Object.keys(query)) delete query[key];
    task = session.start(name, chosen);
    session.dispatchEvent(new Event("task"));
  }

  const onChange = (typed) => session.drafts.set(name, typed);
  const form = optionForm(session, fields, session.drafts.get(name) ?? values, { label: "Run", onSubmit: run, onChange });
  const [panel, place] = [make("div", { class: "panel" }, form.element), make("div", { class: "result" })];
  const again = () => form.element.requestSubmit();
  const toggle = button("Options", () => unfold(form.optional.hidden));
  function unfold(isOpen) {
    toggle.setAttribute("aria-expanded", isOpen);
    [form.optional.hidden, panel.hidden] = [!isOpen, !isOpen && !leading.length];
  }

  function done({ job, values: used }) {
    history.replaceState(null, "");
    if (isSame(session.drafts.get(name), used)) session.drafts.delete(name);
    const set = Object.keys(used).filter((key) => !leading.some((field) => field.name === key)).length;
    toggle.textContent = set ? `Options (${set} set)` : "Options";
    if (!session.drafts.has(name)) unfold(false);
    session.showResult(job);
    fill(place, resultOf(view, job, again));
  }

  function failed({ error }) {
    history.replaceState(null, "");
    if (!leading.length || fields.some((field) => !isLeading(field) && error.includes(`“${field.label}”`))) unfold(true);
    form.fail(error);
    // On a small screen, the message is below a long form.
    form.element.querySelector(":scope > .problem").scrollIntoView({ block: "nearest" });
    const isNamed = ({ label }) => error.includes(`“${label}”`);
    const reading = !fields.some(isNamed) && session.catalogue.reading.fields.find(isNamed);
    const documents = make("a", { href: session.link("documents") }, "Documents");
    return notice("No result yet", reading
      ? [`“${reading.label}” is in the reading options, under `, documents, ". They apply to every analysis."]
      : ["Change the options and run it again, or add other files under ", documents, "."]);
  }

  // A choice from a menu that is always in sight needs no second click.
  if (leading.every(({ kind }) => kind === "choice")) for (const menu of form.element.querySelectorAll(":scope > .field select")) menu.onchange = again;
  fill(actions, fields.length > leading.length && toggle);
  signal.addEventListener("abort", () => fill(actions));
  fill(body, panel, place);
  unfold(session.drafts.has(name) && !leading.length);
  const missing = leading.filter((field) => isBlank(values[field.name] ?? field.default));
  if (missing.length) fill(place, notice("One step to go", `Fill in ${missing.map(({ label }) => `“${label}”`).join(" and ")} above, then press Run.`));
  else if (name !== RUN_BY_HAND) run(values);
  else if (earlier?.state === "running") task = earlier;
  else fill(place, notice("Ready", "Your last model is under Classify. Press Run to train a new one."));
  const changed = (now) => {
    session.showResult(null);
    if (now?.state === "running") form.fail("");
  };
  followTask(view, () => task, place, { label: "Working on it", again, done, failed, changed });
}
