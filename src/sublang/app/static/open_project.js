// A project while it is open in this tab. It outlives the views, so going elsewhere loses no running work.
import { call, fetchFile, isCancelled, projectPath, Session } from "./api.js";
import { Keeper } from "./keeper.js";
import { plain } from "./wording.js";

const opened = new Map();
const otherTabs = new BroadcastChannel("sublang");
const catchUp = (session) => session?.refresh().catch(() => {});
otherTabs.onmessage = ({ data: id }) => catchUp(opened.get(id));
addEventListener("focus", () => opened.forEach(catchUp));

const inOrder = (values) => JSON.stringify(values && Object.entries(values).sort());
export const isSame = (values, others) => inOrder(values) === inOrder(others);

export function placeOf(id, view, query = {}) {
  return `#/${encodeURIComponent(id)}/${view}${Object.keys(query).length ? `?${new URLSearchParams(query)}` : ""}`;
}

export async function openProject(id, catalogue) {
  if (opened.has(id)) catchUp(opened.get(id));
  else {
    const project = await call("GET", projectPath(id));
    if (!opened.has(id)) opened.set(id, new OpenProject(id, project, catalogue));
  }
  return opened.get(id);
}

export const forgetProject = (id) => opened.delete(id);

// One run of an analysis. Its `state` is running, done, failed or cancelled, and the session says "task" as it goes.
class Task {
  #stop = new AbortController();
  state = "running";
  job = null;
  error = "";

  constructor(session, name, values) {
    Object.assign(this, { values, basis: session.basis });
    const tell = (news) => {
      Object.assign(this, news);
      session.dispatchEvent(new Event("task"));
    };
    // Looking at a result again saves nothing, so it cannot overwrite another tab's choices.
    const isSaved = name !== "fetch" && isSame(values, session.project.analyses[name]);
    session.run(name, isSaved ? null : values, (job) => tell({ job }), this.#stop.signal).then(
      (job) => tell({ job, state: "done" }),
      (error) => tell({ state: isCancelled(error) ? "cancelled" : "failed", error: session.plain(error.message, name) }),
    );
  }

  cancel = () => this.#stop.abort();
}

class OpenProject extends Session {
  tasks = new Map();
  drafts = new Map(); // what is typed into each form, but not yet run
  keeper = new Keeper(this);
  result = null; // the finished job in view
  #reading = {};

  constructor(...given) {
    super(...given);
    this.addEventListener("change", () => otherTabs.postMessage(this.id));
    this.addEventListener("task", () => (this.#reading = this.tasks.get("read")?.job?.result ?? this.#reading));
  }

  // What every result depends on.
  get basis() {
    return JSON.stringify([this.project.documents, this.project.reading]);
  }

  get columns() {
    return this.#reading.columns ?? [];
  }

  get groupColumns() {
    return this.#reading.group_columns ?? this.columns;
  }

  link(view, query) {
    return placeOf(this.id, view, query);
  }

  plain(message, name) {
    const { reading, fetch } = this.catalogue;
    return plain(message, [...((name === "fetch" ? fetch : this.analysis(name))?.fields ?? []), ...reading.fields]);
  }

  showResult(job) {
    this.result = job;
    this.dispatchEvent(new Event("result"));
  }

  start(name, values = null) {
    const earlier = this.tasks.get(name);
    if (earlier?.state === "running") {
      if (earlier.basis === this.basis && isSame(earlier.values, values)) return earlier;
      earlier.cancel();
    }
    this.tasks.set(name, new Task(this, name, values));
    this.dispatchEvent(new Event("task"));
    return this.tasks.get(name);
  }

  // The reading of the documents as they are now.
  read() {
    const task = this.tasks.get("read");
    return task?.basis === this.basis ? task : this.start("read");
  }

  // The server holds only the latest few results. One that it has let go is made again.
  async #fromJob(job, ask) {
    try {
      return await ask();
    } catch (error) {
      if (error.status !== 404) throw error;
      job.id = (await this.run(job.analysis, null)).id;
      return ask();
    }
  }

  rows(job, query) {
    return this.#fromJob(job, () => call("GET", `jobs/${job.id}/rows`, { query }));
  }

  file(job, query) {
    return this.#fromJob(job, () => fetchFile(`jobs/${job.id}/file`, query));
  }
}
