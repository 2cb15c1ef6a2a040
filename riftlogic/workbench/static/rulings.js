// The third view: the shipped rulings with their questions and answers, and how each stands in every edition.

import { $, button, div, el, fill, notice, quiet } from "./dom.js";
import { Requests } from "./requests.js";

const PAGE = 40;

// Gives the function to call when the view is shown.
export function rulingsView(open) {
  const requests = new Requests("find", false);
  let most = PAGE;

  const find = () => requests.ask({ words: $("#search").value, only_stale: $("#only-stale").checked, most }, ({ rulings, found, total, error }) => {
    if (error) return fill($("#found"), error);
    fill($("#found"), `${found.toLocaleString()} of ${total.toLocaleString()} rulings. Pick a scenario to open it on the board.`);
    fill($("#list"), rulings.map((ruling) => entry(ruling, open)));
    $("#more").hidden = found <= most;
  });

  $("#search").oninput = $("#only-stale").onchange = () => { most = PAGE; find(); };
  $("#more").onclick = () => { most += PAGE; find(); };
  return find;
}

function entry({ matched, scenarios }, open) {
  const distinct = (name) => [...new Set(scenarios.flatMap((each) => each[name]))];
  const newest = (each) => Object.values(each.standing).lastIndexOf("holds");
  const asked = new Map();
  for (const each of [...scenarios].sort((one, other) => newest(other) - newest(one))) {
    for (const [question, answer] of each.questions) asked.set(question, [...new Set([...(asked.get(question) ?? []), answer])]);
  }
  const tag = ([edition, how]) => el("span", { className: `tag ${how}` }, `${edition} ${how === "not applicable" ? "card is newer" : how}`);
  return div("ruling",
    asked.size ? [...asked].map(([question, [answer, ...older]]) =>
      [el("h2", {}, question), el("p", { className: "answer" }, answer), older.map((each) => el("p", { className: "quiet" }, `Formerly: ${each}`))])
      : el("h2", {}, scenarios[0].title),
    distinct("changes").map((change) => notice("differs", "What changed", el("p", {}, change))),
    scenarios.map(({ title, text, standing }) => div("scenario", button(title, () => open(text)), div("grid", Object.entries(standing).map(tag)))),
    el("p", { className: "quiet" }, [...distinct("sources").map(source), scenarios[0].file].flatMap((each) => [" · ", each]).slice(1)),
    matched.length > 0 && div("matched", quiet(`Matched in: ${matched.join(", ")}`)));
}

function source(text) {
  const href = text.match(/https?:\/\/[^\s<>"]+/)?.[0];
  return href ? el("a", { href, target: "_blank", rel: "noreferrer" }, text.replace(href, "").replace(/[, ]+$/, "") || href) : text;
}
