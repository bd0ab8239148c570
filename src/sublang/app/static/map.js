// The map, and its curation. Each edit goes to the project, and the map is then counted again.
import { fill, make } from "../pages/report/dom.js";
import { mount } from "../viewer.js";
import { call, isCancelled } from "./api.js";
import { editsInForce, inWords, showHistory, valuesAfter } from "./map_history.js";
import { Steps } from "./map_steps.js";
import { mapToolbar, moveOfKey } from "./map_toolbar.js";
import { busy, button, failure } from "./status.js";
import { plain } from "./wording.js";

const pageTheme = () => document.documentElement.dataset.theme ?? null;
const withoutAnchors = (edits) => edits.map(({ anchor: _, ...edit }) => JSON.stringify(edit));

class MapScreen {
  shown = null; // { job, edits }: the map in the viewer, and the edits that it was counted with
  counting = null; // { key, stop }: the latest count, whether running or over
  viewer = null;
  life = new AbortController();

  constructor(element, session) {
    this.session = session;
    this.fields = session.analysis("map").fields.filter(({ name }) => name !== "like");
    this.steps = new Steps(session, {
      anchor: () => this.shown?.job.id,
      onChange: () => this.refresh(),
      onRefused: (error, steps) => this.tellOfRefusal(error, steps),
    });
    this.toolbar = mapToolbar(session, this.fields, {
      setValues: (values) => this.take({ edit: { kind: "options", values } }),
      move: (move) => this.move(move),
    });
    this.history = make("div", { class: "map-history" });
    this.stage = make("div", { class: "map-stage", hidden: "" }, this.history);
    [this.refusal, this.trouble] = [0, 1].map(() => make("div", { class: "map-notice" }));
    this.element = make("div", { class: "map-screen" }, this.toolbar.element, this.refusal, this.trouble, this.stage);
    fill(element, this.element);

    const { signal } = this.life;
    session.addEventListener("change", () => this.refresh(), { signal });
    addEventListener("keydown", (event) => this.onKey(event), { signal });
    this.themes = new MutationObserver(() => pageTheme() && this.viewer?.change({ theme: pageTheme() }));
    this.themes.observe(document.documentElement, { attributeFilter: ["data-theme"] });
    this.refresh();
  }

  // Edits that are on their way still go, and a count runs on for when the user comes back.
  dispose() {
    this.life.abort();
    this.themes.disconnect();
    this.viewer?.dispose();
  }

  onKey(event) {
    const move = moveOfKey(event);
    if (!move) return;
    event.preventDefault();
    this.move(move);
  }

  take(...steps) {
    fill(this.refusal);
    this.steps.add(...steps);
  }

  move(move) {
    const { edits, position } = this.steps.expected();
    if (move === "undo" ? position > 0 : position < edits.length) this.take({ move });
  }

  refresh() {
    if (this.life.signal.aborted) return;
    const history = this.steps.expected();
    const edits = editsInForce(history);
    this.toolbar.show(valuesAfter(this.session.project, edits), history);
    showHistory(this.history, history, this.fields);
    if (this.shown) {
      const now = withoutAnchors(edits);
      const isAhead = withoutAnchors(this.shown.edits).every((edit, at) => edit === now[at]);
      this.viewer.preview(isAhead ? edits.slice(this.shown.edits.length) : []);
    }
    const key = this.steps.waiting.length ? null : JSON.stringify([edits, this.session.project.analyses.map]);
    if (key === this.counting?.key) return;
    this.counting?.stop.abort();
    this.counting = { key, stop: new AbortController() };
    this.session.showResult(null);
    this.element.setAttribute("aria-busy", true);
    fill(this.trouble);
    if (key) this.count(edits, this.counting);
    else fill(this.toolbar.status, "Saving…");
  }

  async count(edits, counting) {
    const isWanted = () => this.counting === counting && !this.life.signal.aborted;
    const { signal } = counting.stop;
    const progress = busy(this.shown ? "Counting again" : "Making the map", () => counting.stop.abort());
    fill(this.toolbar.status, this.shown && progress);
    fill(this.trouble, !this.shown && progress);
    const run = () => this.session.run("map", null, (job) => progress.update(job), signal);
    try {
      // Another tab may have cancelled the job that both were waiting for.
      const job = await run().catch((error) => (isCancelled(error) && !signal.aborted ? run() : Promise.reject(error)));
      const data = job.id !== this.shown?.job.id && (await call("GET", `jobs/${job.id}/map`, { signal }));
      if (!isWanted()) return;
      fill(this.trouble);
      if (data) this.draw(data, valuesAfter(this.session.project, edits));
      else this.viewer.preview([]);
      this.shown = { job, edits };
      this.session.showResult(job);
    } catch (error) {
      if (!isWanted()) return;
      this.tellOfFailure(error, edits.at(-1));
    }
    fill(this.toolbar.status);
    this.element.setAttribute("aria-busy", false);
  }

  draw(data, values) {
    // The edits reach the library as a thesaurus, but only a user who gave one knows of that.
    const isTold = (text) => values.thesaurus || values.stop_terms || !text.includes("thesaurus l");
    data.notes = data.notes.filter(isTold).map((note) => plain(note, this.fields));
    data.settings = data.settings.filter(([name]) => isTold(name));
    data.start.theme = pageTheme();
    this.toolbar.showDefaults(data);
    this.stage.hidden = false;
    if (this.viewer) return this.viewer.update(data);
    const concordanceOf = (term) => this.session.link("kwic", { term });
    this.viewer = mount(this.stage, data, { onEdit: (edit) => this.take({ edit }), concordanceOf });
    this.stage.viewer = this.viewer; // for tests
  }

  tellOfFailure(error, last) {
    const cause = isCancelled(error) ? "The count was cancelled." : plain(error.message, this.fields);
    const again = () => {
      this.counting = null;
      this.refresh();
    };
    fill(
      this.trouble,
      failure(
        cause + (this.shown ? " The map below is the one from before." : ""),
        last && button("Undo the last edit", () => this.move("undo")),
        button("Try again", again),
      ),
    );
  }

  tellOfRefusal(error, steps) {
    const isStale = error.status === 409;
    const cause = isStale ? "This project was changed in another tab, and now shows those changes." : plain(error.message, this.fields);
    const lost = steps.map(({ edit, move }) => (edit ? inWords(edit, this.fields) : move)).join("; ");
    // After another tab's changes, an undo would take back something else.
    const canRepeat = error.status !== 400 && steps.every(({ edit }) => edit || !isStale);
    fill(
      this.refusal,
      failure(
        `${cause} Not saved: ${lost}.`,
        canRepeat && button("Apply it now", () => this.take(...steps)),
        button("Dismiss", () => fill(this.refusal)),
      ),
    );
  }
}

export function showMap(element, session) {
  const screen = new MapScreen(element, session);
  return () => screen.dispose();
}
