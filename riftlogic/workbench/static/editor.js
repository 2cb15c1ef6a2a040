// The scenario's text: kept in the browser, with undo and redo, line marks, and completion of card names.

import { $, button, div, fill, marked, quiet } from "./dom.js";
import { tab } from "./storage.js";

const UNDO_KEPT = 100;
const PAUSE_MS = 300;

export const SIGNS = { passed: "✓ ", failed: "✗ ", undecided: "? ", skipped: "– " };

export const fold = (text) => text.normalize("NFKD").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

export class Editor {
  constructor(cards, changed) {
    this.box = $("#text");
    this.cards = cards.map(([name, written]) => ({ name, written, folded: fold(name) }));
    this.changed = changed;
    this.earlier = tab.get("earlier", []);
    this.later = tab.get("later", []);
    this.box.value = this.settled = tab.get("text", "");
    this.box.oninput = () => this.typed();
    this.box.onscroll = () => { $("#gutter").scrollTop = this.box.scrollTop; };
    this.box.onkeydown = (event) => this.key(event);
    $("#undo").onclick = () => this.turn(this.earlier, this.later);
    $("#redo").onclick = () => this.turn(this.later, this.earlier);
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

  turn(from, to) {
    this.settle();
    if (!from.length) return;
    to.push(this.text);
    this.box.value = this.settled = from.pop();
    this.keep();
    this.changed();
  }

  settle() {
    clearTimeout(this.timer);
    if (this.text !== this.settled) {
      if (this.settled) this.earlier.push(this.settled);
      this.earlier.splice(0, this.earlier.length - UNDO_KEPT);
      this.later.length = 0;
    }
    this.settled = this.text;
    this.keep();
    fill($("#suggestions"));
  }

  keep() {
    for (const name of ["earlier", "later"]) if (!tab.set(name, this[name])) tab.set(name, this[name].slice(-1));
    if (!tab.keepText(this.text)) fill($("#said"), "This browser cannot keep your work. Save it as a file.");
    $("#undo").disabled = !this.earlier.length;
    $("#redo").disabled = !this.later.length;
  }

  typed() {
    tab.keepText(this.text);
    this.suggest();
    this.mark({ wrong: [], now: null, verdicts: [] });
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      const offered = [...$("#suggestions").children];
      this.settle();
      fill($("#suggestions"), offered);
      this.changed();
    }, PAUSE_MS);
  }

  // ---- Marks

  mark(changes) {
    const { wrong = [], now, verdicts = [] } = (this.marks = { ...this.marks, ...changes });
    const headings = new Map(verdicts.map(({ heading, status }) => [heading, status]));
    const failing = new Set([...wrong, ...verdicts.map(({ line }) => line)]);
    const row = (n) => div([failing.has(n) && "wrong", n === now && "now", headings.get(n)].filter(Boolean).join(" "), SIGNS[headings.get(n)], n);
    fill($("#gutter"), this.text.split("\n").map((_, at) => row(at + 1)));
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
