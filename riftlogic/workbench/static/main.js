// The page: three views, chosen by the address.

import { BoardView } from "./board.js";
import { cardView } from "./cards.js";
import { $, el, fill } from "./dom.js";
import { manageFiles } from "./files.js";
import { rulingsView } from "./rulings.js";
import { tab } from "./storage.js";

const VIEWS = ["board", "card", "rulings"];

const start = await (await fetch("/api/start")).json();
fill($("#cards"), start.cards.map(([value]) => el("option", { value })));
$("#edition").append(...start.editions.map((name) => el("option", { selected: name === tab.get("edition") }, name)));

const board = new BoardView(start);
const open = (text, how) => {
  board.open(text, how);
  fill($("#said"), "Undo brings back what was here before.");
};
const shown = { card: cardView(open), rulings: rulingsView(open) };
manageFiles(board, start);

const view = () => VIEWS.find((name) => location.hash === `#${name}`) ?? VIEWS[0];

$("#edition").onchange = () => {
  tab.set("edition", $("#edition").value);
  board.refresh();
  shown[view()]?.();
};

function showView() {
  for (const name of VIEWS) {
    $(`#${name}`).hidden = name !== view();
    $(`nav a[href="#${name}"]`).ariaCurrent = name === view() ? "page" : null;
  }
  scrollTo(0, 0);
  shown[view()]?.();
}
addEventListener("hashchange", showView);
showView();
board.refresh();
