// All that is known of one term.
import { counted, fill, make, plainButton, quotation } from "../report/dom.js";
import { collocationLines, grouped, narrower, sketches, suggestions, termbase, termNamed } from "./termbase.js";
import { decision, definitionOf, labelOf, mergedInto, mergeTarget, statusOf } from "./work.js";

const NARROWER_SHOWN = 12;
const RELATION_TITLES = { modifier: "Modifiers", "object of": "Object of", "subject of": "Subject of", "and/or": "And/or" };

const aside = (...text) => make("p", { class: "quiet" }, text);
const listed = (parts) => parts.flatMap((part, place) => (place ? [", ", part] : [part]));
const termLink = (name, open) => (termNamed.has(name) ? plainButton(labelOf(name), () => open(termNamed.get(name).row)) : labelOf(name));

function relatives({ term, forms, broader }, { open, unmerge }) {
  const below = (narrower.get(term) ?? []).map((other) => other.term);
  const merged = (name) => [name, " (", plainButton("separate", () => unmerge(name)), ")"];
  const rest = below.length > NARROWER_SHOWN && ` and ${below.length - NARROWER_SHOWN} more in the tree`;
  const facts = {
    Forms: forms,
    Broader: broader && termLink(broader, open),
    Narrower: below.length && [listed(below.slice(0, NARROWER_SHOWN).map((name) => termLink(name, open))), rest],
    Merged: mergedInto.has(term) && listed(mergedInto.get(term).map(merged)),
  };
  return make("dl", {}, Object.entries(facts).map(([title, value]) => (value ? [make("dt", {}, title), make("dd", {}, value)] : null)));
}

function definitionPart({ term, definition_source: source }) {
  if (!definitionOf(term)) return aside(termbase.withQuotes ? "No definition." : "No definition: this page quotes no text.");
  return make("p", { class: "definition" }, definitionOf(term), make("cite", { class: "quiet" }, decision(term).definition ? "Your wording" : source));
}

function synonymsPart({ term }, { open, mergeHere }) {
  const offer = ({ other, reason }, place) => {
    const isMerged = mergeTarget(other) === mergeTarget(term);
    const button = make("button", { "data-key": place + 1, disabled: isMerged, onclick: () => mergeHere(other) },
      place < 9 && make("kbd", {}, place + 1), isMerged ? "Merged" : "Merge into this");
    return make("li", {}, button, " ", termLink(other, open), " ", make("span", { class: "quiet" }, reason));
  };
  return suggestions.has(term) && [make("h4", {}, "Suggested synonyms"), make("ul", { class: "synonyms" }, suggestions.get(term).map(offer))];
}

function sketchPart({ row }) {
  if (!sketches.has(row)) return null;
  const lines = make("div", { class: "lines", "aria-live": "polite" });
  const showLines = ({ word, count, place }) => {
    const own = collocationLines.get(place);
    fill(lines, aside(`With “${word}”: ${own.length} of ${counted(count, "line")}`),
      own.map(([, left, match, right, source]) => quotation(left, match, right, termbase.sources[source])));
    lines.scrollIntoView({ block: "nearest" });
  };
  const item = (collocation) => {
    const { word, count, score, place } = collocation;
    const name = collocationLines.has(place) ? plainButton(word, () => showLines(collocation)) : word;
    return make("li", {}, name, " ", make("span", { class: "quiet" }, `${count.toLocaleString("en")}× · ${score.toFixed(1)}`));
  };
  const columns = [...grouped(sketches.get(row), ({ relation }) => relation)].map(([relation, words]) =>
    make("div", {}, make("strong", {}, RELATION_TITLES[relation] ?? relation), make("ul", {}, words.map(item))));
  return [make("h4", {}, "Word sketch"), make("div", { class: "sketch" }, columns),
    aside("After each word: how many times it goes with the term, and how strong the tie is (logDice, at most 14)."), lines];
}

export function entryHeading({ term, probability, frequency, documents }, { open }) {
  const status = statusOf(term);
  const chance = typeof probability === "number" ? `Probability ${probability.toFixed(2)} that an expert would call it a term. ` : "";
  return [
    make("h3", {}, labelOf(term)),
    make("span", { class: `status ${status}` }, status === "merged" ? ["merged into ", termLink(mergeTarget(term), open)] : status),
    aside(labelOf(term) !== term && `Was “${term}”. `, `${chance}Used ${counted(frequency, "time")} in ${counted(documents, "document")}.`),
  ];
}

// `actions` are `open(row)`, `mergeHere(name)` and `unmerge(name)`.
export function entryBody(term, actions) {
  const examples = term.examples.length > 0 && [make("h4", {}, "Examples"), term.examples.map((parts) => quotation(...parts))];
  return [make("div", {}, definitionPart(term), relatives(term, actions), synonymsPart(term, actions), examples), make("div", {}, sketchPart(term))];
}
