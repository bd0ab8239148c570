// The address keeps the place: #/ is the list of projects, and #/PROJECT/VIEW?values is a view of one.
import { byId, fill } from "../pages/report/dom.js";
import { call, server } from "./api.js";
import { showHome } from "./home.js";
import { openProject, placeOf } from "./open_project.js";
import { button, failure, linkButton } from "./status.js";
import { followTheme } from "./theme.js";
import { showWorkspace } from "./workspace.js";

const ASK_AGAIN_MS = 3000;
let catalogue = null;
let visit = new AbortController();

async function showPlace() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  try {
    const [id, view] = location.hash.split("?")[0].split("/").slice(1).map(decodeURIComponent);
    const query = Object.fromEntries(new URLSearchParams(location.hash.split("?")[1]));
    catalogue ??= await call("GET", "catalogue");
    if (id) {
      const session = await openProject(id, catalogue);
      if (!signal.aborted) showWorkspace(byId("app"), session, view || "map", query, signal);
      return;
    }
    const listing = await call("GET", "projects");
    if (signal.aborted) return;
    // The app may have been started for one project.
    if (listing.opened && !location.hash) location.replace(placeOf(listing.opened, "map"));
    else showHome(byId("app"), listing, catalogue, signal);
  } catch (error) {
    if (!signal.aborted) fill(byId("app"), failure(error.message, linkButton("All projects", "#/", "primary"), button("Try again", showPlace)));
  }
}

const askServer = () => call("GET", "projects").catch(() => {});
server.addEventListener("stopped", () => (byId("stopped").hidden = false));
server.addEventListener("answering", () => (byId("stopped").hidden = true));
setInterval(() => byId("stopped").hidden || askServer(), ASK_AGAIN_MS);
addEventListener("hashchange", showPlace);
followTheme();
showPlace();
