// Broader terms as a tree. A branch is built when it is opened, so that thousands of terms cost nothing.
import { byId, counted, fill, make, plainButton, searchable } from "../report/dom.js";
import { narrower, termNamed } from "./termbase.js";

const BRANCHES_AT_ONCE = 24;

function treeBranch(name, open) {
  const link = termNamed.has(name) ? plainButton(name, () => open(termNamed.get(name).row)) : name;
  if (!narrower.has(name)) return make("li", { class: "leaf" }, link);
  const below = narrower.get(name).map(({ term }) => term);
  const twigs = make("ul", { hidden: true });
  const onclick = () => {
    twigs.hidden = !twigs.hidden;
    toggle.setAttribute("aria-expanded", !twigs.hidden);
    if (!twigs.firstChild) fill(twigs, treeBranches(below, open));
  };
  const toggle = make("button", { class: "plain toggle", "aria-expanded": "false", "aria-label": `Narrower than ${name}`, onclick });
  return make("li", {}, toggle, link, " ", make("span", { class: "quiet" }, below.length), twigs);
}

function treeBranches(names, open, size = BRANCHES_AT_ONCE) {
  const showMore = () => {
    const added = treeBranches(names.slice(size), open, 5 * BRANCHES_AT_ONCE).filter(Boolean);
    more.replaceWith(...added);
    added[0].querySelector("button")?.focus();
  };
  const more = names.length > size && make("li", { class: "leaf" }, plainButton(`Show more of ${counted(names.length - size, "other")}`, showMore));
  return [...names.slice(0, size).map((name) => treeBranch(name, open)), more];
}

export function showTree(open) {
  const parents = [...narrower.keys()].sort((a, b) => narrower.get(b).length - narrower.get(a).length);
  const update = () => {
    const query = searchable(byId("tree-search").value.trim());
    const tops = parents.filter((name) => (query ? searchable(name).includes(query) : !termNamed.get(name)?.broader));
    fill(byId("tree"), tops.length ? treeBranches(tops, open) : make("li", { class: "note" }, query ? "No broader term matches." : "There are none."));
  };
  byId("tree-search").oninput = update;
  update();
}
