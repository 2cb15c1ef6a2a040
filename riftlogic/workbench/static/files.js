// Opening and saving .rift files, and links that carry a scenario.

import { $, el, fill } from "./dom.js";
import { stored } from "./editor.js";
import { post } from "./requests.js";

const LINK = "#scenario=";

export function manageFiles(board, { first, given }) {
  const say = (...what) => fill($("#said"), what);
  const open = (name, text) => {
    const replaces = board.editor.text && board.editor.text !== text;
    stored.set("name", name.split(/[\\/]/).pop());
    board.open(text);
    say(replaces && "Undo brings back what was here before.");
  };

  $("#new").onclick = () => open("scenario.rift", 'scenario "A new scenario"\n');
  $("#open").onclick = () => $("#file").click();
  $("#file").onchange = async ({ target }) => {
    const [file] = target.files;
    const { text, error } = await post("decode", file);
    if (error) say(error); else open(file.name, text);
    target.value = "";
  };
  $("#save").onclick = () => {
    const href = URL.createObjectURL(new Blob([board.editor.text], { type: "application/octet-stream" }));
    el("a", { href, download: stored.get("name", "scenario.rift") }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
  $("#link").onclick = async () => {
    const edition = $("#edition").value && `&edition=${$("#edition").value}`;
    const link = `${location.origin}/${LINK}${encodeURIComponent(board.editor.text.toWellFormed()).replace(/[()'!*]/g, escape)}${edition}`;
    const copied = await navigator.clipboard.writeText(link).then(() => "Copied. ", () => "");
    say(`${copied}It opens for anyone who runs the workbench. `, el("input", { value: link, readOnly: true, ariaLabel: "The link" }));
  };

  const followLink = () => {
    if (!location.hash.startsWith(LINK)) return;
    const carried = new URLSearchParams(location.hash.slice(1));
    history.replaceState(null, "", "/");
    $("#edition").value = carried.get("edition") ?? "";
    open("scenario.rift", carried.get("scenario"));
  };
  addEventListener("hashchange", followLink);

  // A file that the command was given is opened once, so that a restart does not undo the work on it.
  const untouched = stored.get("given", null) === null && !board.editor.text;
  if (untouched || (given && stored.get("given") !== first.text)) {
    const view = location.hash;
    stored.set("given", first.text);
    open(first.name, first.text);
    history.replaceState(null, "", `/${view}`);
  }
  followLink();
}
