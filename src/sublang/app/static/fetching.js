import { fill, make } from "../pages/report/dom.js";
import { optionForm } from "./form.js";
import { followTask } from "./tasks.js";

export const UNNAMED = "OpenAlex search";

export function showFetch(view) {
  const { session, body } = view;
  const { fields } = session.catalogue.fetch;
  const [place, sought] = [make("div"), fields.find((field) => field.required)?.name];
  const onChange = (typed) => session.drafts.set("fetch", typed);
  const form = optionForm(session, fields, session.drafts.get("fetch") ?? {}, { label: "Fetch", onSubmit: (values) => session.start("fetch", values), onChange });

  async function done({ values }) {
    session.tasks.delete("fetch");
    if (session.project.name === UNNAMED && values[sought]) await session.change("PATCH", "", { name: values[sought].slice(0, 80) }).catch(() => {});
    if (!view.signal.aborted) location.hash = session.link("map");
  }

  const told = "This goes to the network: your search is sent to OpenAlex, an open index of research. None of your files is sent.";
  fill(body, make("div", { class: "sheet narrow" }, make("p", { class: "note" }, told), form.element, place));
  const failed = ({ error }) => void form.fail(error);
  followTask(view, () => session.tasks.get("fetch"), place, { label: "Fetching papers", again: () => form.element.requestSubmit(), done, failed });
}
