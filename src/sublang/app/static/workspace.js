// What surrounds each view of a project: the navigation and the heading.
import { fill, make } from "../pages/report/dom.js";
import { whenRead } from "./account.js";
import { addDocuments } from "./adding.js";
import { showAnalysis } from "./analysis.js";
import { showDocuments } from "./documents.js";
import { acceptDrops } from "./dropping.js";
import { openExport } from "./exporting.js";
import { showFetch } from "./fetching.js";
import { brand } from "./home.js";
import { showSharing } from "./sharing.js";
import { button, failure, linkButton, notice } from "./status.js";
import { themeButton } from "./theme.js";

async function showMapView({ session, body, signal }) {
  const element = make("div", { class: "map-place" });
  fill(body, element);
  try {
    const { showMap } = await import("./map.js");
    if (!signal.aborted) signal.addEventListener("abort", showMap(element, session));
  } catch (error) {
    fill(body, failure(error.message, button("Reload", () => location.reload())));
  }
}

const OWN_VIEWS = {
  documents: { title: "Documents", question: "What was read, merged and left out?", show: showDocuments },
  fetch: { title: "Fetch from OpenAlex", question: "Add the papers that match a search.", show: showFetch },
  project: { title: "Export and share", question: "Take your work to a paper, or to a colleague.", show: showSharing },
};

function viewNamed(session, name) {
  if (Object.hasOwn(OWN_VIEWS, name)) return OWN_VIEWS[name];
  const analysis = session.analysis(name);
  if (analysis) return { ...analysis, show: (view) => whenRead(view, name === "map" ? showMapView : showAnalysis) };
  const show = ({ body }) => fill(body, notice("There is no such page", "Choose one from the menu.", linkButton("Go to the map", session.link("map"), "primary")));
  return { title: "Not found", question: "", show };
}

function navigation(session, current, signal) {
  const entry = ({ name, title, question }) =>
    make("a", { href: session.link(name), title: question, "data-view": name, "aria-current": name === current && "page" }, title);
  const own = (name) => entry({ name, ...OWN_VIEWS[name] });
  const analyses = session.catalogue.analyses.filter(({ name }) => name !== "read");
  const groups = [...new Set(analyses.map(({ group }) => group))].map((group) =>
    make("div", { role: "group", "aria-label": group }, make("h2", {}, group), analyses.filter((analysis) => analysis.group === group).map(entry)));
  const links = make("div", { class: "links" }, own("documents"), own("project"), groups, make("p", { class: "spread" }, make("a", { href: "#/" }, "All projects"), themeButton()));
  const menu = make("button", { class: "menu", "aria-expanded": "false", onclick: () => menu.setAttribute("aria-expanded", menu.ariaExpanded !== "true") }, "Menu");
  links.onclick = ({ target }) => target.closest("a") && menu.setAttribute("aria-expanded", false);
  const markRunning = () => {
    for (const link of links.querySelectorAll("[data-view]")) link.classList.toggle("running", session.tasks.get(link.dataset.view)?.state === "running");
  };
  session.addEventListener("task", markRunning, { signal });
  markRunning();
  return make("nav", { "aria-label": "Project" }, make("div", { class: "top" }, brand(), make("p", { class: "project-name" }), menu), links);
}

export function showWorkspace(element, session, name, query, signal) {
  if (name === "read") name = "documents";
  const { title, question, show } = viewNamed(session, name);
  const heading = make("h1", { tabindex: -1 }, title);
  const [actions, strip, body] = ["buttons", "strip", "view"].map((look) => make("div", { class: look }));
  const save = button("Export", () => openExport(session, session.result, title), "primary");
  const header = make("header", {}, make("div", {}, heading, make("p", {}, question)), make("div", { class: "buttons" }, actions, save));
  const scrolled = element.querySelector(".links")?.scrollTop ?? 0;
  fill(element, make("div", { class: "workspace" }, navigation(session, name, signal), make("main", {}, header, strip, body)));
  element.querySelector(".links").scrollTop = scrolled;
  heading.focus();

  const showName = () => {
    element.querySelector(".project-name").textContent = session.project.name;
    document.title = `${title} · ${session.project.name} · sublang`;
  };
  save.hidden = name !== "documents" && !session.analysis(name);
  session.addEventListener("change", showName, { signal });
  session.addEventListener("result", () => (save.disabled = !session.result), { signal });
  session.showResult(null);
  showName();
  acceptDrops((files) => addDocuments(session, files), signal);
  show({ session, name, query, actions, strip, body, signal });
}
