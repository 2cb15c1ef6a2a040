// Drawing a position, and a verdict.

import { $, button, div, el, fill, notice, quiet, reasons } from "./dom.js";

const piece = (side, name, note, tag = "div") => el(tag, { className: `piece ${side}` }, name, note && el("small", {}, note));

const area = ({ title, notes, groups }, side = "") =>
  div(`area ${side}`, el("strong", {}, side ? `Player ${title}` : title), quiet(notes.join(", ")),
    groups.map(({ label, player, pieces }) => div("group", quiet(label),
      pieces.map(({ name, notes, count }) => piece(player, count > 1 ? `${count} × ${name}` : name, notes.join(", "))))));

export function drawPicture({ stage, notes, chain, chain_name, fields, players }) {
  fill($("#stage"),
    el("strong", {}, stage.join(" · ")),
    notes.map((note) => el("span", { className: `tag acting ${note[0]}` }, note)));
  const [own, ...others] = players.map((each) => area(each, each.title[0]));
  fill($("#areas"), others, fields.length > 0 && div("fields", fields.map((each) => area(each))), own);
  const items = chain.map(([name, side], at) => piece(side, name, at === chain.length - 1 ? `${side}, newest` : side, "li"));
  fill($("#chain"), el("strong", {}, chain_name), items.length ? el("ol", { className: "plain" }, items.reverse()) : quiet("empty"));
}

export function drawVerdict(result, open) {
  const assumed = result.assumptions.length > 0 && notice("undecided", "This rests on an assumption", reasons(result.assumptions));
  const searches = result.searches.map((search) => notice("", `Line ${search.line}: ${search.step}`,
    el("p", {}, search.message), search.witness && button("Open this line of play", () => open(search.witness))));
  fill($("#verdict"), result.status !== "passed" && failure(result), assumed, searches);
}

function failure({ status, line, step, message, proof, reasons: cited }) {
  const grounds = proof?.grounds.map((ground) => [ground.ways.map((way) => el("code", {}, div("", way))), reasons(ground.reasons)]);
  return notice(status, line ? `Line ${line}: ${step}` : "Not run",
    !(proof && message.startsWith(proof.summary)) && el("p", {}, message),
    proof ? [el("p", {}, proof.summary), grounds] : reasons(cited));
}
