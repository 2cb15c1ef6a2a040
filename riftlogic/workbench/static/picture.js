// Drawing a position, and a verdict.

import { $, button, div, el, fill, notice, quiet, reasons } from "./dom.js";

export function drawPicture({ picture, layout, things: known }, clicked, wonder) {
  const { stage, notes, chain, chain_name, fields, players, items } = picture;
  const clickable = (thing, label, className, side) => {
    const node = button(label, () => clicked(thing), className);
    Object.assign(node.dataset, { thing }, side && { side });
    return node;
  };
  const piece = (thing, side, name, note) => clickable(thing, [name, note && el("small", {}, note)], `piece ${side}`);
  const why = (claim) => Object.assign(button("why?", () => wonder(claim), "why"), { ariaLabel: `Why: ${claim}` });

  // Runes are in the base, but have a row of their own.
  const runes = new Set(layout?.entries.filter(({ zone }) => zone.startsWith("rune")).map(({ at }) => String(at)));
  const isRune = ({ things }) => things.some((each) => runes.has(String(known[each]?.entry)));
  const rows = (group) => (group.label === "base" && group.pieces.some(isRune)
    ? [{ ...group, pieces: group.pieces.filter((each) => !isRune(each)) }, { ...group, label: "runes", pieces: group.pieces.filter(isRune) }]
    : [group]);

  function area({ title, notes: about, groups, thing }, side = "") {
    const hasBase = !side || !layout || groups.some(({ label }) => label === "base");
    const pays = side && layout && !layout.limited.includes(side) && "· can pay for anything";
    return div(`area ${side}`,
      clickable(thing, side ? `Player ${title}` : title, "title"), quiet(about.join(", ")), side && layout && why(`${side} points`), quiet(pays),
      [...(hasBase ? [] : [{ label: "base", pieces: [] }]), ...groups.flatMap(rows)].map(({ label, player, pieces }) => div("group",
        label === "base" ? clickable("base", label, "quiet", side) : quiet(label),
        pieces.map(({ name, notes: state, things }) => things.map((each) => piece(each, player, name, state.join(", ")))))));
  }

  fill($("#stage"),
    el("strong", {}, stage.join(" · ")),
    notes.map((note) => el("span", { className: `tag acting ${note[0]}` }, note)), why("priority"));
  const [own, ...others] = players.map((each) => area(each, each.title[0]));
  fill($("#areas"), others, fields.length > 0 && div("fields", fields.map((each) => area(each))), own);
  const waiting = chain.map(([name, side], at) => el("li", {}, piece(items[at], side, name, at === chain.length - 1 ? `${side}, newest` : side)));
  fill($("#chain"), el("strong", {}, chain_name), waiting.length ? el("ol", { className: "plain" }, waiting.reverse()) : quiet("empty"));
}

export function drawVerdict(result, open) {
  const assumed = result.assumptions.length > 0 && notice("undecided", "This rests on an assumption", reasons(result.assumptions));
  fill($("#verdict"), result.status !== "passed" && failure(result), assumed, result.searches.map((search) => searched(search, open)));
}

export const searched = ({ line, step, message, witness }, open, title = `Line ${line}: ${step}`) =>
  notice("", title, el("p", {}, message), witness && button("Open this line of play", () => open(witness)));

function failure({ status, line, step, message, proof, reasons: cited }) {
  const grounds = proof?.grounds.map((ground) => [ground.ways.map((way) => el("code", {}, div("", way))), reasons(ground.reasons)]);
  return notice(status, line ? `Line ${line}: ${step}` : "Not run",
    !(proof && message.startsWith(proof.summary)) && el("p", {}, message),
    proof ? [el("p", {}, proof.summary), grounds] : reasons(cited));
}
