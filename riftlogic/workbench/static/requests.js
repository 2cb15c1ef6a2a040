// Asking the server. Each `Requests` has one request in hand, and only the newest of those that wait is sent.

import { $ } from "./dom.js";

const SLOW_MS = 600;

export async function post(path, body) {
  try {
    const raw = body instanceof Blob;
    const headers = { "Content-Type": raw ? "application/octet-stream" : "application/json" };
    const response = await fetch(`/api/${path}`, { method: "POST", headers, body: raw ? body : JSON.stringify(body) });
    return await response.json();
  } catch {
    return { error: "The workbench is not running. Start `riftlogic serve` again; your work is kept in this browser." };
  }
}

export class Requests {
  // A slow request shows its banner, if it has one, and is cancelled when the next one comes.
  constructor(name, mayCancel = true) {
    this.name = name;
    this.banner = $(`#${name}-wait`) ?? {};
    this.mayCancel = mayCancel;
    $(`#${name}-wait button`)?.addEventListener("click", () => this.cancel());
    addEventListener("pagehide", () => this.busy && mayCancel && navigator.sendBeacon("/api/cancel", this.cancellation()));
  }

  cancellation() {
    return new Blob([JSON.stringify({ what: this.name })], { type: "application/json" });
  }

  cancel() {
    this.cancelling = post("cancel", { what: this.name });
  }

  ask(body, show) {
    this.next = { body, show };
    if (!this.busy) this.work();
    else if (this.banner.hidden === false && this.mayCancel) this.cancel();
  }

  async work() {
    this.busy = true;
    while (this.next) {
      const { body, show } = this.next;
      this.next = null;
      const timer = setTimeout(() => { this.banner.hidden = false; }, SLOW_MS);
      const answer = await post(this.name, body);
      await this.cancelling;
      clearTimeout(timer);
      this.banner.hidden = true;
      if (!this.next) {
        try { show(answer); } catch (error) { reportError(error); }
      }
    }
    this.busy = false;
  }
}
