// A card's reading, windows and findings. The review is kept across a reload, and made again under another edition.

import { $, button, div, el, fill, marked, notice, reasons } from "./dom.js";
import { Requests } from "./requests.js";
import { tab } from "./storage.js";

const NAMES_SHOWN = 12;

export class Review {
  constructor(open) {
    this.open = open;
    this.requests = new Requests("review");
    this.last = tab.get("review");
    if (this.last?.found) this.show(this.last.found);
  }

  check(asked) {
    const last = (this.last = { asked, edition: $("#edition").value || null });
    tab.set("review", last);
    fill($("#review"));
    this.requests.ask({ ...asked, edition: last.edition }, (found) => {
      last.found = found;
      tab.set("review", last);
      this.show(found);
      $("#review").scrollIntoView({ block: "nearest" });
    });
  }

  keepCurrent() {
    if (!this.last) return;
    const editions = [$("#edition").value, this.last.edition].map((each) => each || $("#edition").lastElementChild.value);
    if (editions[0] !== editions[1] || !(this.last.found || this.requests.busy)) this.check(this.last.asked);
  }

  show({ cards = [], problems = [], error, unread }) {
    fill($("#review"),
      error && notice("undecided", error),
      problems.map((problem) => notice("failed", problem.message, problem.source && div("", marked(problem)))),
      cards.map((card) => review(card, this.open)),
      unread > 0 && notice("note", `${unread} of the set's other cards cannot be read, and were left out.`));
  }
}

function review({ reading, headline, edition, windows, findings, coverage, undecided }, open) {
  const row = (tag, cells) => el("tr", {}, cells.map((cell) => el(tag, { className: cell === "yes" ? "yes" : "" }, cell)));
  return el("section", { className: "panel" },
    div("scenario", el("h2", {}, reading.name), edition && el("span", { className: "tag edition" }, `Edition ${edition}`)),
    el("p", {}, el("strong", {}, headline)),
    el("h3", {}, "How it was read"),
    el("ul", { className: "plain printed" }, [...reading.text, ...reading.effect.map((line) => `Effect: ${line}`)].map((line) => el("li", {}, line))),
    el("ul", { className: "plain" }, reading.english.map((line) => el("li", {}, line))),
    windows.rows.length > 0 && [
      el("h3", {}, "When it can be used"),
      el("div", { className: "scrolls", tabIndex: 0 }, el("table", {}, row("th", windows.header), windows.rows.map((cells) => row("td", cells)))),
      reasons(windows.reasons),
    ],
    findings.length > 0 && el("h3", {}, "Findings"),
    findings.map((each) => finding(each, open)),
    undecided && notice("undecided", undecided),
    el("p", { className: "quiet" }, coverage.join(" ")));
}

function finding({ severity, kind, message, others, witness, opens }, open) {
  const names = el("p", { className: "quiet" }, `With ${others.join("; ")}.`);
  const folded = el("details", {}, el("summary", { className: "quiet" }, `With ${others.length} cards`), names);
  return notice(severity, `${severity}: ${kind}`,
    el("p", {}, message),
    others.length > NAMES_SHOWN ? folded : others.length > 0 && names,
    el("p", {}, button("Open on the board", () => open(witness, { ...opens, about: message }))));
}
