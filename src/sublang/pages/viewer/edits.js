// The reader's edits, and the thesaurus that repeats them.
import { download, fill, make, plainButton } from "../report/dom.js";
import { keeper } from "../report/kept.js";
import { suggestedMerges } from "./curation.js";
import { byId, root, sendEdit } from "./host.js";
import { clusterNameLines, thesaurusLines } from "./model.js";
import { heading, quiet } from "./pieces.js";
import { data, state } from "./state.js";
import { amend } from "./store.js";
import { anItem } from "./wording.js";

function saveThesaurus() {
  const guarded = (text) => (/^'*[=+\-@＝＋－＠]/.test(text) ? `'${text}` : text);
  const cell = (text) => (text.includes('"') ? `"${guarded(text).replaceAll('"', '""')}"` : guarded(text));
  const names = clusterNameLines().map((line) => ["", "", ...line]);
  const header = ["label", "replace by", ...(names.length ? ["cluster name", "cluster term"] : [])];
  const lines = [header, ...thesaurusLines(), ...names].map(
    (line) => `${header.map((_, column) => cell(line[column] ?? "")).join("\t")}\n`,
  );
  download("thesaurus.txt", lines.join(""), "text/plain");
}

function howToKeep(renamed) {
  const names =
    renamed.length > 0 &&
    quiet(
      "To keep a cluster's name, add --cluster-name with its number and the name, as in ",
      make("code", {}, '--cluster-name "1=Sensors"'),
      ". A new layout can number the clusters differently.",
    );
  if (!data.documentCount)
    return [quiet("Edits stay in this browser, and show in the figures that you download from this page."), names];
  return [
    make("p", {}, make("button", { id: "save-thesaurus", onclick: saveThesaurus }, "Download thesaurus")),
    keeper ? quiet("Edits are kept in the project. For a fresh layout and exact counts, choose the downloaded file as “Thesaurus” under Options.") : quiet(
      "Edits stay in this browser. To make them part of the map, with a fresh layout and exact counts, ",
      "run the same command again with ",
      make("code", {}, "--thesaurus thesaurus.txt"),
      ". The file holds your cluster names too.",
    ),
  ];
}

function showKeptEdits() {
  const name = (term) => `“${data.terms[term].label}”`;
  const describe = ({ kind, term, to }) =>
    ({
      hide: () => `Hid ${name(term)}`,
      rename: () => `Renamed ${name(term)} to “${to}”`,
      merge: () => `Merged ${name(term)} into ${name(to)}`,
    })[kind]();
  const line = (text, undo) => make("li", { class: "row" }, make("span", {}, text), plainButton("Undo", undo));
  const renamed = Object.entries(state.clusterNames);
  fill(
    byId("edits"),
    make("h2", {}, "Your edits"),
    !state.edits.length &&
      !renamed.length &&
      make("p", {}, `None yet. Click ${anItem} to hide it, rename it or merge it into another, or a cluster to name it.`),
    make(
      "ul",
      {},
      state.edits.map((step) =>
        line(describe(step), () =>
          amend(({ edits }) => {
            const last = edits.findLastIndex((other) => JSON.stringify(other) === JSON.stringify(step));
            return { edits: edits.filter((_, at) => at !== last) };
          }),
        ),
      ),
      renamed.map(([number, text]) =>
        line(`Named cluster ${number} “${text}”`, () =>
          amend(({ clusterNames: { [number]: _, ...others } }) => ({ clusterNames: others })),
        ),
      ),
    ),
    howToKeep(renamed),
    suggestedMerges(),
  );
  byId("unsaved").hidden = !state.isUnsaved;
  fill(
    byId("unsaved"),
    state.isUnsaved && [
      "Your edits are not saved: this browser's storage is full or turned off. They will be lost when the page closes. ",
      data.documentCount > 0 && plainButton("Save them as a file", saveThesaurus),
    ],
  );
}

export function showEdits() {
  const hadFocus = byId("edits").contains(root.activeElement);
  const none = () => [heading("Possible synonyms"), quiet("None are suggested on this map. A larger one may have some.")];
  if (sendEdit) fill(byId("edits"), make("h2", {}, "Your edits"), make("slot"), suggestedMerges() || none());
  else showKeptEdits();
  if (hadFocus) Object.assign(byId("edits").querySelector("h2"), { tabIndex: -1 }).focus({ preventScroll: true });
  byId("methods-note").hidden = !state.edits.length;
}
