// What is behind a link between items that share no document: the works that both cite, or a citation.
import { make } from "../report/dom.js";
import { documentsOf, listsEveryDocument } from "./model.js";
import { documentList, growingList, heading, quiet } from "./pieces.js";
import { data } from "./state.js";
import { yearsInForce } from "./wording.js";

function citedBy(place) {
  let work = 0;
  return data.grounds.gaps[place].map((gap) => (work += gap));
}

const worksOf = (node) => new Set(documentsOf(node).flatMap(citedBy));

function citations(a, b) {
  const cites = (one, other) => other.members.some((member) => worksOf(one).has(member));
  return [
    cites(a, b) && make("p", {}, `${a.label} cites ${b.label}.`),
    cites(b, a) && make("p", {}, `${b.label} cites ${a.label}.`),
    heading(`The documents${yearsInForce()}`),
    documentList([a, b].flatMap(documentsOf), { isRanked: true }),
  ];
}

function sharedWorks(a, b) {
  const theirs = worksOf(b);
  const shared = new Set([...worksOf(a)].filter((work) => theirs.has(work)));
  const citing = [a, b].flatMap(documentsOf).filter((place) => citedBy(place).some((work) => shared.has(work)));
  const names = [...shared].sort((one, other) => one - other).map((work) => make("li", {}, data.grounds.names[work]));
  return [
    heading(`Documents that share references${yearsInForce()}`),
    documentList(data.areDocuments ? [a, b].flatMap(documentsOf) : citing, { isRanked: data.areDocuments }),
    heading(`References that both cite (${shared.size.toLocaleString("en")})`),
    (data.grounds.isCut || !listsEveryDocument) && quiet("To stay small, this page may list only some of them."),
    growingList(names, 10, (some) => make("ul", { class: "documents" }, some)),
  ];
}

export const groundsOf = (a, b) => (data.grounds.names ? sharedWorks(a, b) : citations(a, b));
