// Copies files into a project, with a dialog that shows how far it is.
import { counted, fill, make } from "../pages/report/dom.js";
import { call, isCancelled, projectPath, upload } from "./api.js";
import { openProject, placeOf } from "./open_project.js";
import { busy, button, failure, openDialog } from "./status.js";
import { fileSize } from "./wording.js";

const LONGEST_ZIP_LIST = 16e6;

// `work(files, send)` gives the place to go to afterwards. `send(path, query, file)` copies one file.
async function copying(dropped, work) {
  const stop = new AbortController();
  const progress = busy("Copying your files", () => stop.abort());
  const body = make("div", {}, progress);
  const dialog = openDialog("Add documents", body);
  dialog.addEventListener("close", () => stop.abort());
  addEventListener("beforeunload", (event) => progress.isConnected && event.preventDefault(), { signal: stop.signal });
  try {
    const files = await dropped;
    if (!files.length) throw new Error("There are no files in that folder. Choose another.");
    const total = files.reduce((sum, { file }) => sum + file.size, 0);
    let before = 0;
    const send = async (path, query, file) => {
      const show = (sent) => progress.update({ step: `File ${file.name}`, done: before + sent, total, counts: `${fileSize(before + sent)} of ${fileSize(total)}` });
      show(0);
      const answer = await upload(path, query, file, show, stop.signal);
      before += file.size;
      return answer;
    };
    const { place, refused = [] } = await work(files, send);
    const go = () => {
      dialog.close();
      if (place) location.hash = place;
    };
    if (!refused.length) return go();
    const list = make("ul", { class: "refused" }, refused.map(([name, cause]) => make("li", {}, make("strong", {}, name), `: ${cause}`)));
    const rest = refused.length < files.length ? "The others are in the project." : "";
    fill(body, make("p", { role: "alert" }, `${counted(refused.length, "file")} could not be added. ${rest}`), list, button("Go on", go, "primary"));
  } catch (error) {
    if (isCancelled(error)) dialog.close();
    else fill(body, failure(error.message, button("Close", () => dialog.close())));
  }
}

// The state is taken once, at the end, so that the documents are not read again after each file.
async function sendDocuments(session, files, send) {
  const refused = [];
  try {
    for (const { name, file } of files) {
      try {
        await send(session.path("/documents"), { name, many: 1 }, file);
      } catch (error) {
        if (isCancelled(error)) throw error;
        refused.push([name, error.message]);
      }
    }
  } finally {
    await session.refresh();
  }
  return refused;
}

export function addDocuments(session, dropped) {
  const place = session.project.documents.length ? null : session.link("map");
  return copying(dropped, async (files, send) => ({ place, refused: await sendDocuments(session, files, send) }));
}

// A zip lists its files at its end: each has 46 bytes that start with a mark, and then its plain name.
async function isPackedProject({ name, file }) {
  if (!/\.zip$/i.test(name)) return false;
  const end = new TextDecoder("latin1").decode(await file.slice(-LONGEST_ZIP_LIST).arrayBuffer());
  return /PK\x01\x02.{42}([^/]{1,255}\/)?project\.json/s.test(end);
}

function nameFor([{ name }, ...others]) {
  const first = name.includes("/") ? name.split("/")[0] : name.replace(/(.)(\.\w{1,5}){1,2}$/, "$1");
  return (others.length && !name.includes("/") ? `${first} and ${others.length} more` : first).slice(0, 80);
}

export function startProject(dropped, catalogue) {
  return copying(dropped, async (files, send) => {
    if (files.length === 1 && (await isPackedProject(files[0]))) return { place: placeOf((await send("projects", {}, files[0].file)).id, "map") };
    if (files.some(({ name }) => /^[^/]+\/project\.json$/.test(name)))
      throw new Error("This folder is a sublang project. To open it with its edits, compress it into a zip file and drop that here.");
    const { id } = await call("POST", "projects", { body: { name: nameFor(files) } });
    try {
      const session = await openProject(id, catalogue);
      return { place: session.link("map"), refused: await sendDocuments(session, files, send) };
    } catch (error) {
      // Only copies are lost.
      await call("DELETE", projectPath(id));
      throw error;
    }
  });
}
