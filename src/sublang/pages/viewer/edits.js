// The reader's edits, and the thesaurus that repeats them.
import { byId, download, fill, make, plainButton } from "../report/dom.js";
import { thesaurusLines } from "./model.js";
import { quiet } from "./pieces.js";
import { change, data, state } from "./state.js";

function saveThesaurus() {
  const guarded = (text) => (/^'*[=+\-@＝＋－＠]/.test(text) ? `'${text}` : text);
  const cell = (text) => (text.includes('"') ? `"${guarded(text).replaceAll('"', '""')}"` : guarded(text));
  const lines = [["label", "replace by"], ...thesaurusLines()].map((line) => `${line.map(cell).join("\t")}\n`);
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
    quiet(
      "Edits stay in this browser. To make them part of the map, with a fresh layout and exact counts, ",
      "run the same command again with ",
      make("code", {}, "--thesaurus thesaurus.txt"),
      ".",
    ),
    names,
  ];
}

export function showEdits() {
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
      make("p", {}, "None yet. Click a term to hide it, rename it or merge it into another."),
    make(
      "ul",
      {},
      state.edits.map((step) =>
        line(describe(step), () => change({ edits: state.edits.filter((other) => other !== step), selected: null })),
      ),
      renamed.map(([number, text]) =>
        line(`Named cluster ${number} “${text}”`, () =>
          change({ clusterNames: Object.fromEntries(renamed.filter(([other]) => other !== number)) }),
        ),
      ),
    ),
    howToKeep(renamed),
  );
  byId("methods-note").hidden = !state.edits.length;
}
