import { counted, fill, make } from "../pages/report/dom.js";
import { startProject } from "./adding.js";
import { call } from "./api.js";
import { acceptDrops, dropZone } from "./dropping.js";
import { UNNAMED } from "./fetching.js";
import { placeOf } from "./open_project.js";
import { button, problemLine } from "./status.js";
import { themeButton } from "./theme.js";
import { when } from "./wording.js";

// One picture for every view, so that it is loaded once.
const logo = make("img", { src: "static/logo.svg", alt: "" });
export const brand = () => make("a", { class: "brand", href: "#/", title: "All projects" }, logo, "sublang");

function projectLine({ id, name, documents, modified, error }) {
  if (error) return make("li", {}, make("div", {}, make("strong", {}, name), make("span", { class: "problem" }, error)));
  return make("li", {}, make("a", { href: placeOf(id, "map") }, make("strong", {}, name), make("span", { class: "quiet" }, `${counted(documents, "file")} · ${when(modified)}`)));
}

// `waiting` is a project that the same offer made before, and that nothing has come of yet.
function offer(title, text, label, request, view, waiting = null) {
  const problem = problemLine();
  const start = button(label, async () => {
    start.disabled = true;
    try {
      location.hash = placeOf((waiting ?? (await call("POST", "projects", { body: request }))).id, view);
    } catch (error) {
      problem.say(error.message);
      start.disabled = false;
    }
  });
  return make("div", { class: "card" }, make("h2", {}, title), make("p", {}, text), start, problem);
}

export function showHome(element, { projects, folder }, catalogue, signal) {
  const take = (files) => startProject(files, catalogue);
  acceptDrops(take, signal);
  const unused = projects.find(({ name, documents, error }) => name === UNNAMED && !documents && !error);
  document.title = "sublang";
  const opening = projects.length
    ? [make("h1", {}, "Your projects"), make("ul", { class: "projects" }, projects.map(projectLine)), make("h2", { class: "part" }, "Start a new one")]
    : [make("h1", {}, "See what a field talks about"), make("p", { class: "lead" }, "Give sublang your papers, and it draws a map of their terms and themes. Your files stay on this computer.")];
  fill(element, make("main", { class: "home" },
    make("div", { class: "spread" }, brand(), themeButton()),
    opening,
    dropZone("Drop your files here", take),
    make("div", { class: "cards" },
      offer("No files at hand?", "Look around a small collection that comes with sublang.", "Open the example", { example: true }, "map"),
      offer("Search OpenAlex", "Get papers on a subject from the open index. This goes to the network.", "Fetch from OpenAlex", { name: UNNAMED }, "fetch", unused)),
    make("p", { class: "quiet" }, "Did a colleague send you a packed project? Drop it here too. Projects are kept in ", make("span", { class: "path" }, folder), ".")));
}
