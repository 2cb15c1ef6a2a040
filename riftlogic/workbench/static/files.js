// Opening and saving .rift files, the work of other tabs, and links that carry a scenario.

import { $, download, el, fill } from "./dom.js";
import { post } from "./requests.js";
import { shared, tab } from "./storage.js";

const LINK = "#scenario=";

export function manageFiles(board, { first, given }) {
  const say = (...what) => fill($("#said"), what);
  const open = (name, text, how) => {
    const replaces = board.editor.text && board.editor.text !== text;
    tab.set("name", (name ?? "scenario.rift").split(/[\\/]/).pop());
    board.open(text, how);
    say(replaces && "Undo brings back what was here before.");
  };

  $("#new").onclick = () => open(null, 'scenario "A new scenario"\n');
  $("#open").onclick = () => $("#file").click();
  $("#file").onchange = async ({ target }) => {
    const [file] = target.files;
    const { text, error } = await post("decode", file);
    if (error) say(`${file.name} was not opened. ${error}`); else open(file.name, text);
    target.value = "";
  };
  $("#save").onclick = () => download(tab.get("name", "scenario.rift"), board.editor.text);
  $("#link").onclick = async () => {
    const { text, edition, test, steps } = board.shot;
    const rest = Object.entries({ edition, test: test || null, steps }).filter(([, value]) => value !== null).map((pair) => `&${pair.join("=")}`);
    const link = `${location.origin}/${LINK}${encodeURIComponent(text.toWellFormed()).replace(/[()'!*]/g, escape)}${rest.join("")}`;
    const copied = await navigator.clipboard.writeText(link).then(() => "Copied. ", () => "");
    say(`${copied}It opens for anyone who runs the workbench. `, el("input", { value: link, readOnly: true, ariaLabel: "The link" }));
  };

  const offerOthers = () => {
    const others = tab.others().filter(({ text }) => text !== board.editor.text);
    const title = ({ text, time }) => `${text.trim().split("\n")[0].replace(/^scenario /, "").slice(0, 40)}${time ? `, ${new Date(time).toLocaleString()}` : ""}`;
    fill($("#earlier"), el("option", {}, "Other tabs…"), others.map((work) => el("option", {}, title(work))));
    $("#earlier").hidden = !others.length;
    $("#earlier").onchange = ({ target }) => {
      const { name, text, edition } = others[target.selectedIndex - 1];
      open(name, text, { edition });
      offerOthers();
    };
  };
  addEventListener("storage", offerOthers);

  const followLink = () => {
    if (!location.hash.startsWith(LINK)) return;
    const carried = new URLSearchParams(location.hash.slice(1));
    const number = (name) => (/^\d{1,6}$/.test(carried.get(name)) ? Number(carried.get(name)) : null);
    history.replaceState(null, "", "/");
    open(null, carried.get("scenario"), { edition: carried.get("edition"), test: number("test") ?? 0, steps: number("steps") });
  };
  addEventListener("hashchange", followLink);

  // A file that the command was given is opened once, so that a restart does not undo the work on it.
  const untouched = shared.get("given", null) === null && !board.editor.text;
  if (untouched || (given && shared.get("given") !== first.text)) {
    const view = location.hash;
    shared.set("given", first.text);
    open(first.name, first.text);
    history.replaceState(null, "", `/${view}`);
  }
  followLink();
  offerOthers();
}
