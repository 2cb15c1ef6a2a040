// Questions about the moment on the board: the answer to paste, the reasons for a claim, and the search.

import { $, button, div, el, explanations, fill, notice, quiet } from "./dom.js";
import { searched } from "./picture.js";
import { Requests } from "./requests.js";

// Gives the function that asks, and shows the reply in some place.
export function askingPanel(board) {
  const requests = new Requests("asking");

  function pasteable({ text, markdown }) {
    const done = quiet("");
    const copy = (what) => navigator.clipboard.writeText(what).then(() => fill(done, "Copied."), () => fill(done, "Select the text to copy it."));
    return [el("pre", {}, text), div("row", button("Copy", () => copy(text)), button("Copy as Markdown", () => copy(markdown)), done)];
  }

  function ask(question, place = $("#reply")) {
    const { shot } = board;
    fill(place, quiet("…"));
    requests.ask({ ...shot, ...question }, (reply) => {
      if (JSON.stringify(shot) !== JSON.stringify(board.shot)) return;
      const open = (witness) => board.open(witness, { edition: shot.edition });
      if (reply.error) fill(place, notice("undecided", reply.error));
      else if (reply.searches?.length) fill(place, searched(reply.searches.at(-1), open, reply.why[0].holds ? "Yes" : "No"));
      else fill(place, reply.why ? explanations(reply.why) : pasteable(reply));
      place.scrollIntoView({ block: "nearest" });
    });
  }

  $("#answer").onclick = () => ask({});
  $("#claim").onsubmit = (event) => {
    event.preventDefault();
    const { claim, within, force } = Object.fromEntries(new FormData(event.target));
    const search = `${force ? `${force} can force` : "possible"} ${claim} within ${within}`;
    ask({ claim: event.submitter?.value === "possible" ? search : claim });
  };
  return ask;
}
