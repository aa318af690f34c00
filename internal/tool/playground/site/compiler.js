// The page's side of the worker. One request runs at a time.
"use strict";

class Compiler {
  constructor(onbusy) {
    Object.assign(this, { onbusy, waiting: [] });
  }

  // ask resolves to the reply, or to null if the request is stopped, or a later one of its kind overtakes it.
  ask(request) {
    const isOvertaken = (entry, i) => i > 0 && entry.request.Action === request.Action;
    for (const entry of this.waiting.filter(isOvertaken)) entry.resolve(null);
    this.waiting = this.waiting.filter((entry, i) => !isOvertaken(entry, i));
    return new Promise((resolve) => this.waiting.push({ request, resolve }) === 1 && this.sendNext());
  }

  sendNext() {
    this.onbusy(this.waiting[0]?.request.Action);
    if (!this.waiting.length) return;
    this.worker ??= new Worker("worker.js");
    this.worker.onmessage = ({ data }) => {
      if (data.isBroken) this.discardWorker();
      this.waiting.shift().resolve(data);
      this.sendNext();
    };
    this.worker.postMessage(this.waiting[0].request);
  }

  discardWorker() {
    this.worker?.terminate();
    this.worker = null;
  }

  stop() {
    this.discardWorker();
    for (const entry of this.waiting.splice(0)) entry.resolve(null);
    this.sendNext();
  }
}
