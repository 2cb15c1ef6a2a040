// Laying out the table by hand: adding cards, and all that is not a card. The text follows.

import { $, button, div, el, field, fill, quiet, select } from "./dom.js";

const TALLIES = { points: "Points", xp: "XP", turns: "Turns begun" };
const ON_THE_BOARD = /^(legend|champion|base|hand|trash|banishment|runes|(hidden )?at .*|battlefield .*)$/;

// Gives the function that shows a scene's set-up.
export function setupPanel(board, modes) {
  const { player, zone, card, count, might } = $("#adder").elements;
  $("#adder").onsubmit = async (event) => {
    event.preventDefault();
    const entry = { name: card.value.trim(), count: count.valueAsNumber || 1, might: might.value === "" ? null : might.valueAsNumber };
    if (!(await board.edit({ do: "add", player: player.value, zone: zone.value, ...entry }))) return;
    card.value = might.value = "";
    count.value = 1;
  };

  function show({ zones, layout }) {
    $("#setup").hidden = !layout;
    if (!layout) return;
    const players = Object.keys(layout.tallies);
    for (const [control, values] of [[player, players], [zone, zones]]) {
      const chosen = control.value;
      fill(control, values.map((value) => el("option", { selected: value === chosen }, value)));
    }
    const say = async (what, value, who = "") => (await board.edit({ do: "say", what, value, player: who })) || show(board.scene);
    const tally = (who, [what, label]) => field(label, el("input", {
      type: "number", min: 0, max: 9999, ariaLabel: `${who} ${label}`, value: layout.tallies[who][what] ?? "", onchange: ({ target }) => say(what, target.value, who),
    }), "narrow");
    const pays = (who) => el("label", { className: "check" }, el("input", {
      type: "checkbox", checked: !layout.limited.includes(who), onchange: ({ target }) => say("limited", target.checked ? "" : "yes", who),
    }), `${who} can pay for anything`);
    const unseen = layout.entries.filter((entry) => !ON_THE_BOARD.test(entry.zone));
    fill($("#settings"),
      div("row",
        field("Mode", select(modes, layout.mode, (mode) => say("mode", mode))),
        field("Whose turn", select(players, layout.turn, (who) => say("turn", who)))),
      players.map((who) => div("row", el("strong", { className: "check" }, who), Object.entries(TALLIES).map((each) => tally(who, each)), pays(who))),
      unseen.length > 0 && div("group", quiet("Not on the board:"),
        unseen.map((entry) => button([entry.text.replaceAll('"', ""), el("small", {}, entry.zone)], () => board.piece.openEntry(entry.at), `piece ${entry.player}`))));
  }
  return show;
}
