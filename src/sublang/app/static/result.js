// A finished analysis: its saved page in a frame, or its tables where it has none.
import { fill, make } from "../pages/report/dom.js";
import { address } from "./api.js";
import { rowBrowser } from "./rows.js";
import { busy, button, failure, linkButton } from "./status.js";
import { passThemeTo } from "./theme.js";
import { titled } from "./wording.js";

// A saved page names an option by its flag. Here it has a label in the form, and -o is a button.
function relabelFlags(page, fields) {
  const labels = new Map(fields.map(({ name, label }) => [name.replaceAll("_", "-"), label]));
  for (const node of [...page.querySelectorAll("p.note, p.guide")].flatMap((part) => [...part.childNodes]))
    if (node.nodeType === Node.TEXT_NODE)
      node.data = node.data
        .replace(/run the command with -o \w+\.\w+/g, "use “Export” above")
        .replace(/--([a-z][a-z-]*)(?: [A-Z]{3,}\b)?/g, (all, flag) => (labels.has(flag) ? `“${labels.get(flag)}”` : all));
}

function resultPage({ session, name, signal }, job, again) {
  const { title, fields } = session.analysis(name);
  const frame = make("iframe", { src: address(`jobs/${job.id}/page`), title: `Result: ${title}` });
  const cover = make("div", { class: "cover" }, busy("Laying out the result"));
  frame.keeper = session.keeper;
  const passOn = ({ detail: key }) => frame.contentWindow?.dispatchEvent(new StorageEvent("storage", { key }));
  session.keeper.addEventListener("news", passOn, { signal });
  frame.onload = () => {
    const page = frame.contentDocument;
    if (page?.contentType !== "text/html") {
      const refusal = page?.querySelector("pre")?.textContent;
      return fill(cover, failure(refusal ? JSON.parse(refusal).error : "The result could not be shown.", button("Try again", again)));
    }
    cover.remove();
    // A network's viewer lives in a shadow root, and draws its notes again as it is used.
    const root = frame.contentWindow.sublangMap?.root ?? page.body;
    const relabel = () => relabelFlags(root, [...fields, ...session.catalogue.reading.fields]);
    if (root !== page.body) new MutationObserver(relabel).observe(root, { childList: true, subtree: true });
    relabel();
    passThemeTo(frame);
    // A file that is dragged over the page is meant for the app, which then covers the frame.
    page.addEventListener("dragenter", ({ dataTransfer }) => dataTransfer.types.includes("Files") && document.body.classList.add("dragging"));
  };
  return [frame, cover];
}

function resultTables({ session }, job) {
  const { summary, notes, tables, path: model } = job.result;
  const next = [linkButton("Classify documents", session.link("classify"), "primary"), linkButton("Evaluate how well it works", session.link("evaluate"))];
  return make("div", { class: "sheet" },
    make("p", { class: "lead" }, summary), notes.map((note) => make("p", { class: "note" }, note)),
    model && [make("p", {}, "The model is kept in the project."), make("p", { class: "buttons" }, next)],
    tables.map((table) => [tables.length > 1 && make("h2", { class: "part" }, titled(table)), rowBrowser(session, job, table)]));
}

export const resultOf = (view, job, again) => (job.result.has_page ? resultPage(view, job, again) : resultTables(view, job));
