// The scenario's text: kept in the browser, with undo, line marks, and completion of card names.

import { $, button, div, fill, marked, quiet } from "./dom.js";

const UNDO_KEPT = 100;
const PAUSE_MS = 300;

export const stored = {
  get(name, otherwise) {
    try { return JSON.parse(localStorage.getItem(name)) ?? otherwise; } catch { return otherwise; }
  },
  set(name, value) {
    try { localStorage.setItem(name, JSON.stringify(value)); return true; } catch { return false; }
  },
};

export const fold = (text) => text.normalize("NFKD").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

export class Editor {
  constructor(cards, changed) {
    this.box = $("#text");
    this.cards = cards.map(([name, written]) => ({ name, written, folded: fold(name) }));
    this.changed = changed;
    this.earlier = stored.get("earlier", []);
    this.box.value = this.settled = stored.get("text", "");
    this.box.oninput = () => this.typed();
    this.box.onscroll = () => { $("#gutter").scrollTop = this.box.scrollTop; };
    this.box.onkeydown = (event) => this.key(event);
    $("#undo").onclick = () => this.undo();
    this.keep();
  }

  get text() { return this.box.value; }

  set(text) {
    this.settle();
    this.box.value = text;
    this.settle();
    this.changed();
  }

  // Put a line in place of those from `first` to `last`, which may be none.
  splice(first, last, line) {
    const lines = this.text.split("\n");
    lines.splice(first - 1, last - first + 1, line);
    this.set(lines.join("\n"));
    this.box.scrollTop = Math.max(0, (first + 2) * 20 - this.box.clientHeight);
  }

  undo() {
    this.settle();
    if (!this.earlier.length) return;
    this.box.value = this.settled = this.earlier.pop();
    this.keep();
    this.changed();
  }

  settle() {
    clearTimeout(this.timer);
    if (this.text !== this.settled && this.settled) this.earlier = [...this.earlier, this.settled].slice(-UNDO_KEPT);
    this.settled = this.text;
    this.keep();
    fill($("#suggestions"));
  }

  keep() {
    if (!stored.set("text", this.text)) {
      stored.set("earlier", []);
      if (!stored.set("text", this.text)) fill($("#said"), "This browser cannot keep your work. Save it as a file.");
    }
    if (!stored.set("earlier", this.earlier)) stored.set("earlier", this.earlier.slice(-1));
    $("#undo").disabled = !this.earlier.length;
  }

  typed() {
    stored.set("text", this.text);
    this.suggest();
    this.mark([]);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      const offered = [...$("#suggestions").children];
      this.settle();
      fill($("#suggestions"), offered);
      this.changed();
    }, PAUSE_MS);
  }

  // ---- Marks

  mark(wrong, now) {
    const numbers = this.text.split("\n").map((_, at) => at + 1);
    fill($("#gutter"), numbers.map((n) => div(wrong.includes(n) ? "wrong" : n === now ? "now" : "", n)));
    $("#gutter").scrollTop = this.box.scrollTop;
  }

  report(problems) {
    fill($("#problems"), problems.map((problem) => button(
      [problem.line > 0 && `Line ${problem.line}: `, problem.message, problem.line > 0 && div("", marked(problem))],
      () => this.select(problem),
    )));
  }

  select({ line, column, length }) {
    const start = this.text.split("\n").slice(0, Math.max(line - 1, 0)).reduce((sum, each) => sum + each.length + 1, 0);
    this.box.focus();
    this.box.setSelectionRange(start + column - 1, start + column - 1 + length);
    this.box.scrollTop = (line - 3) * 20;
  }

  // ---- Completion

  suggest() {
    const before = this.text.slice(0, this.box.selectionStart).split("\n").pop();
    const quoting = before.split('"').length % 2 === 0;
    const named = /^\s*(?:[a-d]|expect|battlefield)\s/i.test(before) && !before.includes("#");
    const start = quoting ? /("[^"]*)$/ : /(?:[:,]|\b(?:plays?|activates?|hides?|targeting|paying|chooses?))\s+(?:\d+\s+)?(\p{L}[\p{L}' -]*)$/iu;
    const typed = (named && before.match(start)?.[1]) || "";
    const wanted = fold(typed);
    const fits = wanted.length < 2 ? [] : this.cards.filter((card) => card.folded.startsWith(wanted) && card.written !== typed);
    const offered = fits.slice(0, 6).map((card) => button(card.name, () => this.complete(typed, card.written)));
    fill($("#suggestions"), offered, offered.length > 0 && quiet("Tab takes the first"));
  }

  complete(typed, written) {
    const end = this.box.selectionStart;
    const closed = typed.startsWith('"') && this.text[end] === '"';
    if (this.text.slice(end - typed.length, end) === typed) this.box.setRangeText(written, end - typed.length, end + closed, "end");
    this.box.focus();
    this.set(this.text);
  }

  key(event) {
    const first = $("#suggestions button");
    if (first && event.key === "Tab" && !event.shiftKey) {
      event.preventDefault();
      first.click();
    } else if (event.key === "Escape" || event.key.startsWith("Arrow")) {
      fill($("#suggestions"));
    }
  }
}
