import { fill } from "../pages/report/dom.js";
import { busy, button, failure, notice } from "./status.js";

// Shows in `place` what becomes of the task that `current()` gives. `done` and `failed` are called once for each task.
export function followTask({ session, signal }, current, place, { label, again, done, failed = null, changed = () => {} }) {
  let [shown, state, progress] = [];
  function show() {
    const task = current();
    if (task !== shown || task?.state !== state) {
      [shown, state] = [task, task?.state];
      changed(task);
      if (state === "running") fill(place, (progress = busy(label, task.cancel)));
      else if (state === "cancelled") fill(place, notice("Cancelled", "Nothing in your project is lost.", button("Start again", again, "primary")));
      else if (state === "failed") fill(place, failed ? failed(task) : failure(task.error, button("Try again", again)));
      else if (state === "done") done(task);
    }
    if (state === "running" && task.job) progress.update(task.job);
  }
  for (const event of ["task", "change"]) session.addEventListener(event, show, { signal });
  show();
}
