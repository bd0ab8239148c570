// The server's calls. Addresses are relative, as the token is the first part of the page's own.
const POLL_SECONDS = 0.5;
const STOPPED = "sublang has stopped. Start it again to go on: your work is saved.";

// Says "stopped" when the server cannot be reached, and "answering" when it can.
export const server = new EventTarget();

export class ApiError extends Error {
  constructor(message, status = 0, answer = {}) {
    super(message);
    Object.assign(this, { status, answer });
  }
}

export const isCancelled = (error) => error.name === "AbortError";
const cancellation = () => new DOMException("Cancelled.", "AbortError");

export function address(path, query = {}) {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== null && value !== "");
  return `api/${path}${given.length ? `?${new URLSearchParams(given)}` : ""}`;
}

export const projectPath = (id, rest = "") => `projects/${encodeURIComponent(id)}${rest}`;

function unreachable() {
  server.dispatchEvent(new Event("stopped"));
  return new ApiError(STOPPED);
}

function answered(status, text) {
  let answer = {};
  try {
    answer = JSON.parse(text);
  } catch {
    // An answer may be empty.
  }
  // A server that was started again has another token.
  if (status === 401 || status === 403) throw unreachable();
  server.dispatchEvent(new Event("answering"));
  if (status >= 400) throw new ApiError(answer.error ?? `That did not work (error ${status}). Try again.`, status, answer);
  return answer;
}

async function send(url, options) {
  try {
    return await fetch(url, options);
  } catch (error) {
    throw isCancelled(error) ? error : unreachable();
  }
}

export async function call(method, path, { body, query, signal } = {}) {
  const content = body === undefined ? {} : { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  const response = await send(address(path, query), { method, signal, ...content });
  return answered(response.status, await response.text());
}

// A download, fetched first so that a refusal can be shown in the page.
export async function fetchFile(path, query, signal) {
  const response = await send(address(path, query), { signal });
  if (!response.ok) answered(response.status, await response.text());
  const header = response.headers.get("Content-Disposition") ?? "";
  const encoded = header.match(/filename\*=utf-8''([^;]+)/i);
  return { name: encoded ? decodeURIComponent(encoded[1]) : (header.match(/filename="(.+?)"/)?.[1] ?? "download"), content: await response.blob() };
}

// `fetch` cannot tell how much it has sent.
export function upload(path, query, file, onSent = () => {}, signal = null) {
  return new Promise((resolve, reject) => {
    if (signal?.aborted) return reject(cancellation());
    const request = new XMLHttpRequest();
    request.open("PUT", address(path, query));
    request.upload.onprogress = ({ loaded }) => onSent(loaded);
    request.onload = () => resolve(request);
    request.onerror = () => reject(new ApiError(`“${file.name}” could not be copied. Check that it is still there, and add it again.`));
    request.onabort = () => reject(cancellation());
    signal?.addEventListener("abort", () => request.abort());
    request.send(file);
  }).then((request) => answered(request.status, request.responseText));
}

// Gives the finished job. `signal` cancels it on the server; to leave it running, ignore the answer instead.
export async function runJob(project, analysis, values, onProgress = () => {}, signal = null) {
  let job = await call("POST", projectPath(project, "/jobs"), { body: { analysis, values: values ?? undefined } });
  const cancel = () => call("DELETE", `jobs/${job.id}`).catch(() => {});
  try {
    while (job.state === "waiting" || job.state === "running") {
      onProgress(job);
      job = await call("GET", `jobs/${job.id}`, { query: { wait: POLL_SECONDS }, signal });
    }
  } catch (error) {
    if (isCancelled(error)) await cancel();
    throw error;
  }
  if (job.state === "cancelled") throw cancellation();
  if (job.state === "failed") throw new ApiError(job.error, 400, job);
  return job;
}

// The one shared state of an open project. Says "change" when it is newer.
export class Session extends EventTarget {
  constructor(id, project, catalogue) {
    super();
    Object.assign(this, { id, project, catalogue });
  }

  path(rest = "") {
    return projectPath(this.id, rest);
  }

  analysis(name) {
    return this.catalogue.analyses.find((own) => own.name === name);
  }

  accept(project) {
    if (!(project.revision > this.project.revision)) return;
    this.project = project;
    this.dispatchEvent(new Event("change"));
  }

  async refresh() {
    this.accept(await call("GET", this.path()));
  }

  // Sends the revision along. If another tab came first, its state is taken and the 409 is thrown.
  async change(method, rest, body = {}) {
    try {
      this.accept(await call(method, this.path(rest), { body: { revision: this.project.revision, ...body } }));
    } catch (error) {
      if (error.answer?.project) this.accept(error.answer.project);
      throw error;
    }
  }

  async run(analysis, values, onProgress, signal) {
    const job = await runJob(this.id, analysis, values, onProgress, signal);
    if (values) await this.refresh();
    return job;
  }
}
