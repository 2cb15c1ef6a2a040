// The page: three views, chosen by the address.

import { BoardView } from "./board.js";
import { cardView } from "./cards.js";
import { $, el, fill } from "./dom.js";
import { stored } from "./editor.js";
import { manageFiles } from "./files.js";
import { rulingsView } from "./rulings.js";

const VIEWS = ["board", "card", "rulings"];

const start = await (await fetch("/api/start")).json();
fill($("#cards"), start.cards.map(([value]) => el("option", { value })));
$("#edition").append(...start.editions.map((name) => el("option", { selected: name === stored.get("edition") }, name)));

const board = new BoardView(start.cards);
const open = (text) => {
  $("#edition").value = "";
  stored.set("edition", "");
  board.open(text);
  fill($("#said"), "Undo brings back what was here before.");
};
cardView(open);
const showRulings = rulingsView(open);
manageFiles(board, start);

$("#edition").onchange = () => {
  stored.set("edition", $("#edition").value);
  board.go(null);
};

function showView() {
  const wanted = VIEWS.find((name) => location.hash === `#${name}`) ?? VIEWS[0];
  for (const name of VIEWS) {
    $(`#${name}`).hidden = name !== wanted;
    $(`nav a[href="#${name}"]`).ariaCurrent = name === wanted ? "page" : null;
  }
  scrollTo(0, 0);
  if (wanted === "rulings") showRulings();
}
addEventListener("hashchange", showView);
showView();
board.go(null);
