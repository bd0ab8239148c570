// The account of what was read, and the wait for it that every analysis shares.
import { counted, fill, make } from "../pages/report/dom.js";
import { addDocuments } from "./adding.js";
import { dropZone } from "./dropping.js";
import { button, failure, linkButton } from "./status.js";
import { followTask } from "./tasks.js";
import { capitalised, figure } from "./wording.js";

const BROKEN_NAMED = 2;
const sum = (account, name) => account.reduce((total, file) => total + file[name], 0);
const isRead = ({ kept, merged, unselected }) => kept + merged + unselected > 0;
export const brokenFiles = (account) => account.filter((file) => !isRead(file) && file.notes.length);
export const causeOf = ({ notes }) => notes.map((note) => capitalised(note.replace(/^skipped: /, "")).replace(/[^.?!]$/, "$&.")).join(" ");

export function totals(account) {
  const [found, kept, merged] = ["found", "kept", "merged"].map((name) => sum(account, name));
  return { found, kept, merged, leftOut: found - kept - merged };
}

export function accountLine(account) {
  // A broken file is named, not counted as one record.
  const { kept, merged, leftOut } = totals(account.filter(isRead));
  const read = `${counted(kept, "document")} from ${counted(account.filter(isRead).length, "file")}`;
  const bare = sum(account, "without_abstract");
  return [read, bare && `${figure(bare)} without an abstract`, merged && `${counted(merged, "duplicate")} merged`, leftOut && `${figure(leftOut)} left out`].filter(Boolean).join(" · ");
}

function accountStrip(session, account) {
  const broken = brokenFiles(account);
  const others = broken.length > BROKEN_NAMED && make("span", {}, `${counted(broken.length - BROKEN_NAMED, "more file")} could not be read.`);
  const named = broken.slice(0, BROKEN_NAMED).map((file) => make("span", {}, make("strong", {}, file.name), ` was not read: ${causeOf(file)}`));
  return [
    make("p", {}, accountLine(account), " · ", make("a", { href: session.link("documents") }, "See the documents")),
    broken.length > 0 && make("p", { class: "broken" }, named, others),
  ];
}

export function noDocuments(session) {
  return make("div", { class: "sheet narrow" },
    dropZone("This project has no documents yet. Drop them here", (files) => addDocuments(session, files)),
    make("p", {}, "Or ", make("a", { href: session.link("fetch") }, "fetch papers from OpenAlex"), "."));
}

// Calls `done(task, signal)` each time that the documents have been read. That signal ends when they change.
export function followReading(view, place, done, ...remedies) {
  const { session, signal } = view;
  let inner = new AbortController();
  signal.addEventListener("abort", () => inner.abort());
  const again = () => session.start("read");
  const nothing = { state: "empty" };
  followTask(view, () => (session.project.documents.length ? session.read() : nothing), place, {
    label: "Reading the documents",
    again,
    changed(task) {
      inner.abort();
      inner = new AbortController();
      fill(view.strip);
      session.showResult(null);
      if (task === nothing) fill(place, noDocuments(session));
    },
    failed: (task) => failure(task.error, ...remedies, button("Try again", again)),
    done: (task) => done(task, inner.signal),
  });
}

export function whenRead(view, show) {
  const { session, name, body, strip } = view;
  const done = ({ job }, signal) => {
    if (name === "map") fill(strip, accountStrip(session, job.result.account));
    show({ ...view, signal });
  };
  followReading(view, body, done, linkButton("Go to the documents", session.link("documents"), "primary"));
}
