// Sends edits, undos and redos one after another, as each needs the revision that the one before it gave.
export class Steps {
  waiting = []; // { edit } or { move: "undo" | "redo" }
  #isSending = false;

  // `anchor()` is the job of the map on show. `onRefused(error, steps)` gets those that were not taken.
  constructor(session, { anchor, onChange, onRefused }) {
    Object.assign(this, { session, anchor, onChange, onRefused });
  }

  add(...steps) {
    this.waiting.push(...steps);
    if (!this.#isSending) this.#send();
    this.onChange();
  }

  // The history as it will be once every step is taken. The first may be in the project already.
  expected() {
    let { edits, position } = this.#isSending ? this.before : this.session.project;
    for (const { edit, move } of this.waiting) {
      if (edit) edits = [...edits.slice(0, position), edit];
      position = Math.max(0, Math.min(position + (move === "undo" ? -1 : 1), edits.length));
    }
    return { edits, position };
  }

  async #send() {
    this.#isSending = true;
    while (this.waiting.length) {
      const { edit, move } = this.waiting[0];
      this.before = this.session.project;
      try {
        await this.session.change("POST", edit ? "/edits" : `/${move}`, edit && { edit, job: this.anchor() });
        this.waiting.shift();
      } catch (error) {
        // A step that is wrong in itself does not hold up the others.
        this.onRefused(error, this.waiting.splice(0, error.status === 400 ? 1 : Infinity));
      }
    }
    this.#isSending = false;
    this.onChange();
  }
}
