// The panel for the whole map, or for the chosen cluster, term or link.
import { counted, fill, make, plainButton, quotation } from "../report/dom.js";
import { byId, root, sendEdit, usesAddress } from "./host.js";
import { courseOf, courseOfNode } from "./course.js";
import { clusterNaming, curation } from "./curation.js";
import { groundsOf } from "./grounds.js";
import {
  clusterName,
  clusterTitle,
  countInYears,
  documentsOf,
  inYears,
  listsEveryDocument,
  model,
  nearestTo,
  overlayValue,
  sharedDocuments,
} from "./model.js";
import { citation, documentList, growingList, heading, historyChart, percent, quiet, swatch } from "./pieces.js";
import { LINKS_OF_A_TERM } from "./scene.js";
import { showTerm } from "./stage.js";
import { clusterOf, data, isAllYears, select, state } from "./state.js";
import { canGoBack, goBack } from "./trail.js";
import { anItem, capitalised, countedItems, documentsTitle, forAllYears, item, items, yearsInForce } from "./wording.js";

const termButton = (node) => plainButton(node.label, () => showTerm(node.id));
const clusterButton = (cluster) =>
  plainButton([swatch(clusterOf.get(cluster).colour), clusterTitle(cluster)], () => select({ cluster }));
const presentNodes = () => model.nodes.filter((node) => !node.isAbsent);

function courseText({ trend, burst, early_share: early, late_share: late }) {
  const change = ["rising", "fading"].includes(trend) && `${trend} (${percent(early)} → ${percent(late)})`;
  const peak = burst && `burst in ${burst.years} (${percent(burst.share)} of documents, otherwise ${percent(burst.usual)})`;
  return [change, peak].filter(Boolean).join("; ") || trend;
}

function clusterFacts(row) {
  const size = countedItems(presentNodes().filter((node) => node.cluster === row.cluster).length);
  const documents = isAllYears() ? row.documents : countInYears(row.history);
  const course = courseOf(row.history, row);
  return [
    size,
    documents !== undefined && !data.areDocuments && counted(documents, "document") + yearsInForce(),
    course && courseText(course) + forAllYears(),
  ]
    .filter(Boolean)
    .join(" · ");
}

function overview() {
  const documents = isAllYears()
    ? data.documentCount
    : data.yearTotals.slice(state.years[0], state.years[1] + 1).reduce((sum, count) => sum + count);
  const source = documents ? ` from ${counted(documents, "document")}${yearsInForce()}` : "";
  const shown = presentNodes().length;
  const quoted = Math.max(...data.terms.slice(0, 2000).map((term) => term.quotes?.length ?? 0));
  return [
    make("h2", {}, data.areDocuments ? shown.toLocaleString("en") + source.replace("from", "of") : countedItems(shown) + source),
    make(
      "p",
      {},
      data.linkMeaning && `Two ${items} are linked when ${data.linkMeaning}. `,
      `${capitalised(items)} that are strongly linked lie close together. `,
      state.sizeBy !== "documents"
        ? "Larger circles have stronger links. "
        : data.sizeTitle === "Documents"
          ? `Larger circles are ${items} with more ${documentsTitle.toLowerCase()}. `
          : `The size of a circle shows ${data.sizeTitle}. `,
      `Click ${anItem}, a link or a cluster to see what is behind it, and zoom in for more labels.`,
    ),
    data.notes.map((note) => make("p", { class: "note" }, note + forAllYears())),
    heading(counted(data.clusters.length, "cluster")),
    growingList(data.clusters, 200, (some) =>
      some.map((cluster) =>
        make(
          "div",
          { class: "cluster" },
          clusterButton(cluster.cluster),
          make("div", { class: "quiet" }, clusterFacts(cluster)),
        ),
      ),
    ),
    data.documentCount > 0 &&
      !sendEdit &&
      quiet(
        quoted
          ? `This page quotes at most ${counted(quoted, "sentence")} for each ${item}. `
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
  const nodes = presentNodes().filter((node) => node.cluster === number);
  return [
    make("h2", {}, swatch(cluster.colour), clusterName(number)),
    quiet(`Cluster ${number} · ${clusterFacts(cluster)}`),
    clusterNaming(number),
    cluster.topics?.length > 0 && [
      heading(`Terms of its ${documentsTitle.toLowerCase()}`),
      make("p", {}, cluster.topics.join(" · ")),
    ],
    historyChart(cluster.history, cluster.colour),
    heading(`${items}${yearsInForce()}, largest first`),
    growingList(nodes, 40, (some) => some.map((node, at) => [at > 0 && " · ", termButton(node)])),
    cluster.typical && !data.areDocuments && [heading(`Typical ${documentsTitle.toLowerCase()}`), documentList(cluster.typical, { isRanked: true })],
  ];
}

function termPanel(node) {
  // The nearest first, then the other links that the page holds.
  const held = model.links.filter(({ a, b }) => a === node || b === node).sort((a, b) => b.weight - a.weight);
  const weights = new Map(held.map(({ a, b, weight }) => [a === node ? b : a, weight]));
  const linked = new Map([...nearestTo(node).filter(([other]) => isAllYears() || weights.has(other)), ...weights]);
  const nearest = [...linked].map(([other, weight]) => {
    const isExact = node.members.length + other.members.length === 2;
    const words = isExact ? `link of ${weight.toLocaleString("en")}` : "link";
    const link = plainButton(words, () => select({ link: [node.id, other.id] }));
    return make("li", { class: "row" }, termButton(other), make("span", { class: "quiet" }, link));
  });
  const course = !data.areDocuments && courseOfNode(node);
  const quotes = (node.quotes ?? []).filter(([place]) => inYears(place));
  const isMerged = node.members.length > 1;
  const measures = data.overlays.map((overlay) => [overlay.title + forAllYears(), overlayValue(node, overlay)]);
  const facts = [
    node.count !== null && !data.areDocuments && [`${documentsTitle}${yearsInForce()}`, node.count.toLocaleString("en")],
    [`Link strength${forAllYears()}`, node.strength.toLocaleString("en")],
    course && [`Trend${forAllYears()}`, courseText(course)],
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
    data.areDocuments && documentsOf(node).map((place) => make("p", {}, citation(place))),
    make("p", {}, clusterButton(node.cluster)),
    node.forms.length > 1 && quiet(`Written as: ${node.forms.join("; ")}`),
    sendEdit && [curation(node), heading("In numbers")],
    make(
      "dl",
      {},
      facts.filter(Boolean).map(([name, value]) => [make("dt", {}, name), make("dd", {}, String(value))]),
    ),
    isMerged &&
      quiet(
        listsEveryDocument ? "Link strength and means" : "These figures",
        ` are estimates for a merged ${item}, until the map is made again.`,
      ),
    quiet("Link strength is the sum of its links, each weighed by what the two ends share."),
    data.countsLongest && quiet("A use inside a longer term of this map counts for the longer term only."),
    quotes.length > 0 && [
      heading("In the texts"),
      quotes.map(([place, ...parts]) => quotation(...parts, citation(place))),
      usesAddress && make("p", {}, make("a", { href: usesAddress(node.label) }, "See every use")),
    ],
    !data.areDocuments && historyChart(node.history, clusterOf.get(node.cluster).colour),
    nearest.length > 0 && [
      heading(`Nearest ${items}${yearsInForce()}`),
      growingList(nearest, 8, (some) => make("ul", {}, some)),
      held.length > LINKS_OF_A_TERM && quiet("The map draws only the most telling of these links."),
    ],
    data.links.source.length < data.linkCount &&
      (isMerged || nearest.length < node.linkCount) &&
      quiet(
        `This page lists ${nearest.length.toLocaleString("en")} of its `,
        isMerged ? "links" : counted(node.linkCount, "link") + forAllYears(),
        ". A map saved as .json or .graphml has them all.",
      ),
    data.documentCount > 0 &&
      !data.areDocuments && [
        heading(documentsTitle + yearsInForce()),
        documentList(documentsOf(node), { total: node.count }),
      ],
    !sendEdit && curation(node),
  ];
}

function linkPanel(a, b) {
  const places = sharedDocuments(a, b);
  const drawn = model.links.find((link) => (link.a === a && link.b === b) || (link.a === b && link.b === a));
  const near = nearestTo(a).find(([other]) => other === b)?.[1];
  const counts = data.linksCountDocuments && listsEveryDocument ? places.length : undefined;
  const weight = drawn?.weight ?? (isAllYears() ? near : counts);
  const isMerged = a.members.length + b.members.length > 2;
  const total = data.linksCountDocuments && !isMerged ? (weight ?? null) : null;
  const years = data.grounds ? forAllYears() : yearsInForce();
  const meeting = data.areCited ? "Documents that cite both" : data.linkMeaning ? "Shared documents" : "Documents where they meet";
  return [
    make("h2", {}, termButton(a), " and ", termButton(b)),
    !isMerged && weight !== undefined && quiet(`Link weight${years}: ${weight.toLocaleString("en")}`),
    data.grounds
      ? groundsOf(a, b)
      : data.documentCount > 0 && [heading(meeting + yearsInForce()), documentList(places, { total })],
  ];
}

export function showExplore() {
  const { term, link, cluster } = state.selected ?? {};
  const back = make(
    "p",
    { class: "buttons ways" },
    canGoBack() && plainButton("← Back", goBack),
    state.selected && plainButton("All clusters", () => select(null)),
  );
  const content = link
    ? linkPanel(...link.map((end) => model.byTerm[end]))
    : cluster
      ? clusterPanel(cluster)
      : term !== undefined && termPanel(model.byTerm[term]);
  const panel = byId("explore");
  const hadFocus = panel.contains(root.activeElement);
  fill(panel, back.children.length > 0 && back, content || overview());
  const title = panel.querySelector("h2");
  title.tabIndex = -1;
  if (hadFocus) title.focus();
  byId("status").textContent = title.textContent;
}
