// Files from a drop or a chooser, as a list of {name, file}. A name has the folders that the file was in.
import { make } from "../pages/report/dom.js";
import { button } from "./status.js";

const isShown = ({ name }) => !name.split("/").some((part) => part.startsWith(".") || /^(thumbs\.db|desktop\.ini)$/i.test(part));
const named = (files) => [...files].map((file) => ({ name: file.webkitRelativePath || file.name, file }));

async function filesIn(entry) {
  if (entry.isFile) return [{ name: entry.fullPath.slice(1), file: await new Promise((resolve, reject) => entry.file(resolve, reject)) }];
  const [reader, found] = [entry.createReader(), []];
  // A folder gives its entries a hundred at a time.
  for (let some; (some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject))).length; )
    for (const inner of some) if (isShown(inner)) found.push(await filesIn(inner));
  return found.flat();
}

function droppedFiles({ items }) {
  const each = [...items].filter(({ kind }) => kind === "file").map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesIn(entry) : named([item.getAsFile()]);
  });
  return Promise.all(each).then((lists) => lists.flat());
}

// The whole window takes a drop, for a near miss would make the browser leave the app and show the file.
export function acceptDrops(take, signal) {
  const mark = (isOver) => document.body.classList.toggle("dragging", isOver);
  const listen = (name, act) => addEventListener(name, (event) => event.dataTransfer?.types.includes("Files") && act(event), { signal });
  listen("dragover", (event) => {
    event.preventDefault();
    mark(true);
  });
  listen("dragleave", (event) => event.relatedTarget || mark(false));
  listen("drop", (event) => {
    mark(false);
    const isTaken = event.defaultPrevented; // by a form's field
    event.preventDefault();
    if (!isTaken) take(droppedFiles(event.dataTransfer));
  });
}

export function chooser(label, take, { look = null, folder = false, multiple = true } = {}) {
  const input = make("input", { type: "file", hidden: true, multiple, webkitdirectory: folder });
  input.onchange = () => {
    const files = named(input.files).filter((own) => !folder || isShown(own));
    input.value = "";
    take(files);
  };
  return [button(label, () => input.click(), look), input];
}

export function dropZone(title, take) {
  return make("div", { class: "drop-zone" },
    make("h2", {}, title),
    make("p", {}, "Exports from Scopus, Web of Science, PubMed, Zotero and others; PDFs, Word files, texts and tables; a folder or a zip of them."),
    make("p", { class: "buttons" }, chooser("Choose files", take, { look: "primary" }), chooser("Choose a folder", take, { folder: true })));
}
