// The third view: the shipped rulings, and how each stands in every edition.

import { $, button, div, el, fill, quiet } from "./dom.js";
import { Requests } from "./requests.js";

const PAGE = 40;

const plain = (text) => text.normalize("NFKD").toLowerCase().replace(/['’"\u0300-\u036f]/g, "");

// Gives the function to call when the view is shown.
export function rulingsView(open) {
  const requests = new Requests("rulings");
  let all = null;
  let shown = PAGE;

  function draw() {
    if (!all) return;
    const words = plain($("#search").value).split(/[\s,]+/).filter(Boolean);
    const differs = (ruling) => Object.values(ruling.standing).includes("differs");
    const found = all.filter((ruling) => words.every((word) => ruling.words.includes(word)) && (!$("#only-stale").checked || differs(ruling)));
    fill($("#found"), `${found.length.toLocaleString()} of ${all.length.toLocaleString()} rulings. Pick one to open it on the board.`);
    fill($("#list"), found.slice(0, shown).map((ruling) => entry(ruling, open)));
    $("#more").hidden = found.length <= shown;
  }

  $("#search").oninput = $("#only-stale").onchange = () => { shown = PAGE; draw(); };
  $("#more").onclick = () => { shown += PAGE; draw(); };
  return () => all || requests.busy || requests.ask({}, ({ rulings, error }) => {
    if (error) return fill($("#found"), error);
    all = rulings.map((each) => ({ ...each, words: plain([each.file, each.text, ...each.cards, ...each.rules].join(" ")) }));
    draw();
  });
}

function entry({ title, file, sources, cards, standing, text }, open) {
  const source = sources.length ? sources[0].replace(/,? *https?:\S+/, "") : "";
  const tag = ([edition, how]) =>
    el("span", { className: `tag ${how}` }, `${edition} ${how === "not applicable" ? "card is newer" : how}`);
  return div("ruling",
    div("", button(title, () => open(text)), div("", quiet([source || file, cards.join("; ")].filter(Boolean).join(" · ")))),
    div("row", Object.entries(standing).map(tag)));
}
