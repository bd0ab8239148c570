// The panel for the whole map, or for the chosen cluster, term or link.
import { byId, counted, fill, make, plainButton, quotation, searchable } from "../report/dom.js";
import {
  clusterName,
  clusterTitle,
  documentsOf,
  listsEveryDocument,
  model,
  nearestTo,
  overlayValue,
  sharedDocuments,
} from "./model.js";
import { citation, documentList, heading, historyChart, percent, quiet, swatch, textForm } from "./pieces.js";
import { showTerm } from "./stage.js";
import { change, clusterOf, data, isAllYears, select, state, yearSpan } from "./state.js";

const termButton = (node) => plainButton(node.label, () => showTerm(node.id));
const clusterButton = (cluster) =>
  plainButton([swatch(clusterOf.get(cluster).colour), clusterTitle(cluster)], () => select({ cluster }));
const yearsInForce = () => (isAllYears() ? "" : ` in ${yearSpan()}`);
const edit = (step, selected) => change({ edits: [...state.edits, step], selected });

function clusterFacts({ cluster, documents, trend, early_share: early, late_share: late }) {
  const size = counted(model.nodes.filter((node) => node.cluster === cluster).length, "term");
  const course = trend && (trend === "steady" ? trend : `${trend} (${percent(early)} → ${percent(late)})`);
  return [size, documents !== undefined && counted(documents, "document"), course].filter(Boolean).join(" · ");
}

function overview() {
  const source = data.documentCount ? ` from ${counted(data.documentCount, "document")}` : "";
  const quoted = Math.max(...data.terms.slice(0, 2000).map((term) => term.quotes?.length ?? 0));
  return [
    make("h2", {}, counted(model.nodes.length, "term") + source),
    make(
      "p",
      {},
      "Terms that occur together lie close together. ",
      state.sizeBy !== "documents"
        ? "Larger circles have stronger links. "
        : data.sizeTitle === "Documents"
          ? "Larger circles are commoner terms. "
          : `The size of a circle shows ${data.sizeTitle}. `,
      "Click a term, a link or a cluster to see what is behind it, and zoom in for more labels.",
    ),
    data.notes.map((note) => make("p", { class: "note" }, note)),
    heading(counted(data.clusters.length, "cluster")),
    data.clusters
      .slice(0, 200)
      .map((cluster) =>
        make(
          "div",
          { class: "cluster" },
          clusterButton(cluster.cluster),
          make("div", { class: "quiet" }, clusterFacts(cluster)),
        ),
      ),
    data.documentCount > 0 &&
      quiet(
        quoted
          ? `This page quotes at most ${counted(quoted, "sentence")} for each term. `
          : "This page quotes no text. ",
        !listsEveryDocument && [
          `To stay small it lists ${data.documents.length.toLocaleString("en")} of the documents; `,
          "its counts are from all of them.",
        ],
      ),
  ];
}

function clusterPanel(number) {
  const cluster = clusterOf.get(number);
  const nodes = model.nodes.filter((node) => node.cluster === number).slice(0, 40);
  return [
    make("h2", {}, swatch(cluster.colour), clusterName(number)),
    quiet(`Cluster ${number} · ${clusterFacts(cluster)}`),
    textForm("Cluster name", clusterName(number), "Rename", (name) =>
      change({ clusterNames: { ...state.clusterNames, [number]: name } }),
    ),
    historyChart(cluster.history, cluster.colour),
    heading("Largest terms"),
    make(
      "p",
      {},
      nodes.map((node, at) => [at > 0 && " · ", termButton(node)]),
    ),
    cluster.typical && [heading("Typical documents"), documentList(cluster.typical, { isRanked: true })],
  ];
}

function curation(node) {
  const named = (label) =>
    model.nodes.find((other) => other !== node && other.label.toLowerCase() === label.toLowerCase());
  const merge = (label) => {
    const heir = named(label);
    return heir
      ? edit({ kind: "merge", term: node.id, to: heir.id }, { term: heir.id })
      : "No other term on the map has that name.";
  };
  const rename = (label) => {
    if (named(label)) return merge(label);
    // A thesaurus would take the name for that other term, and hide or merge this one with it.
    const isSpelling = (form) => searchable(form) === searchable(label);
    const owner = data.terms.find(
      (term, id) => model.byTerm[id] !== node && [term.label, ...term.forms].some(isSpelling),
    );
    if (owner) return `That is a spelling of “${owner.label}”. Merge the two, or choose another name.`;
    return label === node.label ? "" : edit({ kind: "rename", term: node.id, to: label }, state.selected);
  };
  return [
    heading("Edit"),
    textForm("New name", node.label, "Rename", rename),
    textForm("Merge into", "", "Merge", merge, "all-terms"),
    make(
      "datalist",
      { id: "all-terms" },
      model.nodes.map((other) => other !== node && make("option", { value: other.label })),
    ),
    make("button", { onclick: () => edit({ kind: "hide", term: node.id }, null) }, "Hide this term"),
  ];
}

function termPanel(node) {
  const nearest = nearestTo(node).map(([other, weight]) => {
    const isExact = isAllYears() && node.members.length + other.members.length === 2;
    const words = isExact ? `link of ${weight.toLocaleString("en")}` : "link";
    const link = plainButton(words, () => select({ link: [node.id, other.id] }));
    return make("li", { class: "row" }, termButton(other), make("span", { class: "quiet" }, link));
  });
  const trend = node.members.length === 1 && data.trends.find(({ term }) => term === data.terms[node.id].label)?.trend;
  const measures = data.overlays.map((overlay) => [overlay.title, overlayValue(node, overlay)]);
  const facts = [
    node.count !== null && [`Documents${yearsInForce()}`, node.count.toLocaleString("en")],
    ["Link strength", node.strength.toLocaleString("en")],
    trend && ["Trend", trend],
    ...measures.map(
      ([title, value]) =>
        value !== null && [
          title,
          Math.abs(value) < 1 ? +value.toPrecision(2) : +value.toFixed(Math.abs(value) < 10 ? 2 : 1),
        ],
    ),
  ];
  return [
    make("h2", {}, node.label),
    make("p", {}, clusterButton(node.cluster)),
    node.forms.length > 1 && quiet(`Written as: ${node.forms.join("; ")}`),
    make(
      "dl",
      {},
      facts.filter(Boolean).map(([name, value]) => [make("dt", {}, name), make("dd", {}, String(value))]),
    ),
    data.countsLongest && quiet("A use inside a longer term of this map counts for the longer term only."),
    node.quotes?.length > 0 && [
      heading("In the texts"),
      node.quotes.map(([place, ...parts]) => quotation(...parts, citation(place))),
    ],
    historyChart(node.history, clusterOf.get(node.cluster).colour),
    nearest.length > 0 && [heading("Nearest terms"), make("ul", {}, nearest)],
    data.documentCount > 0 && [heading("Documents"), documentList(documentsOf(node), { total: node.count })],
    curation(node),
  ];
}

function linkPanel(a, b) {
  const places = sharedDocuments(a, b);
  const drawn = model.links.find((link) => (link.a === a && link.b === b) || (link.a === b && link.b === a));
  const near = nearestTo(a).find(([other]) => other === b)?.[1];
  const counts = data.linksCountDocuments && listsEveryDocument ? places.length : undefined;
  const weight = drawn?.weight ?? (isAllYears() ? near : counts);
  const isMerged = a.members.length + b.members.length > 2;
  const total = data.linksCountDocuments && !isMerged ? weight : null;
  return [
    make("h2", {}, termButton(a), " and ", termButton(b)),
    !isMerged && weight !== undefined && quiet(`Link weight${yearsInForce()}: ${weight.toLocaleString("en")}`),
    data.documentCount > 0 && [heading("Documents where they meet"), documentList(places, { total })],
  ];
}

export function showExplore() {
  const { term, link, cluster } = state.selected ?? {};
  const back = make(
    "p",
    {},
    plainButton("← All clusters", () => select(null)),
  );
  const content = link
    ? linkPanel(...link.map((end) => model.byTerm[end]))
    : cluster
      ? clusterPanel(cluster)
      : term !== undefined && termPanel(model.byTerm[term]);
  const panel = byId("explore");
  const hadFocus = panel.contains(document.activeElement);
  fill(panel, content ? [back, content] : overview());
  const title = panel.querySelector("h2");
  title.tabIndex = -1;
  if (hadFocus) title.focus();
  byId("status").textContent = title.textContent;
}
