// The second view: a card's reading, windows and findings.

import { $, button, div, el, fill, marked, notice, quoted, reasons } from "./dom.js";
import { stored } from "./editor.js";
import { Requests } from "./requests.js";

const NAMES_SHOWN = 12;

export function cardView(open) {
  const requests = new Requests("review");
  const form = $("#card-form");
  const values = () => Object.fromEntries(new FormData(form));
  for (const [name, value] of Object.entries(stored.get("card", {}))) form.elements[name].value = value;
  const fitType = () => { form.elements.might.disabled = form.elements.type.value !== "Unit"; };
  fitType();
  form.oninput = () => { fitType(); stored.set("card", values()); };

  const check = (event, text, printed) => {
    event.preventDefault();
    fill($("#review"));
    requests.ask({ text, printed, edition: $("#edition").value || null }, ({ cards = [], problems = [], error }) => {
      fill($("#review"),
        error && notice("undecided", error),
        problems.map((problem) => notice("failed", problem.message, problem.source && div("", marked(problem)))),
        cards.map((card) => review(card, open)));
      $("#review").scrollIntoView({ block: "nearest" });
    });
  };
  form.onsubmit = (event) => check(event, block(values()), false);
  $("#printed-form").onsubmit = (event) => check(event, event.target.elements.card.value, true);
}

function block({ card, text, effect, tags, ...plain }) {
  const listed = (words, mark) => words.split(mark).map((each) => each.trim()).filter(Boolean);
  const free = ["Battlefield", "Legend"].includes(plain.type);
  return [
    `card ${quoted(card)}`,
    ...Object.entries(plain).filter(([name, value]) => value.trim() && !(free && name === "cost")).map((pair) => pair.join(" ")),
    ...(tags.trim() ? [`tags ${listed(tags, ",").map(quoted).join(", ")}`] : []),
    ...listed(text, "\n").map((line) => `text ${quoted(line)}`),
    ...listed(effect, "\n").map((line) => `effect ${quoted(line)}`),
  ].join("\n  ");
}

function review({ reading, headline, windows, findings, coverage, undecided }, open) {
  const row = (tag, cells) => el("tr", {}, cells.map((cell) => el(tag, { className: cell === "yes" ? "yes" : "" }, cell)));
  return el("section", { className: "panel" },
    el("h2", {}, reading.name),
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

function finding({ severity, kind, message, others, witness }, open) {
  const names = el("p", { className: "quiet" }, `With ${others.join("; ")}.`);
  const folded = el("details", {}, el("summary", { className: "quiet" }, `With ${others.length} cards`), names);
  return notice(severity, `${severity}: ${kind}`,
    el("p", {}, message),
    others.length > NAMES_SHOWN ? folded : others.length > 0 && names,
    el("p", {}, button("Open on the board", () => open(witness))));
}
