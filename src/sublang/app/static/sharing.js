// The project as a whole: the bundle for a paper, the packed copy, its name and its deletion.
import { download, fill, make } from "../pages/report/dom.js";
import { address, call } from "./api.js";
import { optionForm } from "./form.js";
import { forgetProject } from "./open_project.js";
import { button, confirmThen, failure } from "./status.js";
import { followTask } from "./tasks.js";

const card = (title, text, ...content) => make("section", { class: "card" }, make("h2", {}, title), make("p", {}, text), content);

function paperCard(view) {
  const { session } = view;
  const place = make("div");
  const again = () => session.start("paper");
  const start = button("Download everything", again, "primary");
  start.disabled = !session.project.documents.length;

  async function done({ job }) {
    session.tasks.delete("paper");
    try {
      const { name, content } = await session.file(job, {});
      download(name, content);
      const notes = (job.result.notes ?? []).map((note) => make("p", { class: "note" }, note));
      fill(place, make("p", { class: "quiet", role: "status" }, `${name} is in your downloads.`), notes);
    } catch (error) {
      fill(place, failure(error.message));
    }
  }

  const changed = (task) => (start.hidden = Boolean(task) && task.state !== "done");
  followTask(view, () => session.tasks.get("paper"), place, { label: "Making the figures and tables", again, done, changed });
  const text = "One zip with the figures and tables of the map and of each analysis that you have run, the methods text, and the commands that repeat them.";
  return card("Everything for a paper", start.disabled ? `${text} Add documents first.` : text, start, place);
}

function nameCard(session) {
  const told = make("p", { class: "quiet", role: "status" });
  async function onSubmit({ name }) {
    await session.change("PATCH", "", { name });
    told.textContent = "Renamed.";
  }
  const field = { name: "name", label: "Project name", kind: "text", required: true };
  const { element } = optionForm(session, [field], { name: session.project.name }, { label: "Rename", onSubmit, onChange: () => fill(told) });
  element.querySelector(".optional").hidden = true;
  return make("section", { class: "card" }, element, told);
}

function deleteCard(session) {
  async function remove() {
    await call("DELETE", session.path());
    forgetProject(session.id);
    location.hash = "#/";
  }
  const ask = () => confirmThen(`Delete “${session.project.name}”?`, "Its documents, edits and reviews are deleted for good. This cannot be undone.", "Delete", remove);
  return card("Delete the project", "The files that you dropped in were copied, so your originals stay where they are.", button("Delete this project", ask));
}

export function showSharing(view) {
  const { session, body } = view;
  const packed = make("a", { class: "button", href: address(session.path("/packed")), download: "" }, "Download the packed project");
  const sending = card("Send it to a colleague", "One file with the documents, your edits and your options. They drop it on the first page of sublang, and see what you see.", packed);
  fill(body, make("div", { class: "sheet narrow stack" }, paperCard(view), sending, nameCard(session), deleteCard(session)));
}
