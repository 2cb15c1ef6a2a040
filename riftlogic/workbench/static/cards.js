// The second view: a set of drafts, and the form for one of them.

import { $, button, download, el, fill } from "./dom.js";
import { applies, BLANK, block, changedFields, drafts } from "./drafts.js";
import { post } from "./requests.js";
import { Review } from "./review.js";
import { shared, tab } from "./storage.js";

const TYPES = ["Unit", "Spell", "Gear", "Battlefield", "Legend", "Champion Unit", "Signature Spell", "Token Unit", "Token Gear"];
const TITLES = { card: "A new card", erratum: "An erratum to a printed card", keyword: "A keyword, and what it means" };
const EXAMPLE = { card: "Harbor Sentry", cost: "3 energy", might: "3", text: "When I defend, deal 1 to an enemy unit here." };

// Gives the function to call when the view is shown.
export function cardView(open) {
  const review = new Review(open);
  const form = $("#card-form");
  const controls = [...form.elements].filter(({ name }) => name);
  const say = (...what) => fill($("#drafts-said"), what);
  let key;
  let draft;

  function edit(wanted) {
    key = drafts.get(wanted) ? wanted : drafts.all()[0]?.[0] ?? drafts.add(BLANK);
    draft = drafts.get(key) ?? { ...BLANK };
    tab.set("draft", key);
    fill(form.elements.type, [...new Set([...TYPES, draft.type])].map((type) => el("option", {}, type)));
    for (const control of controls) control.value = draft[control.name];
    fill(form.querySelector("h2"), TITLES[draft.kind]);
    form.elements.card.readOnly = form.elements.type.disabled = draft.kind === "erratum";
    fit();
  }

  function fit() {
    for (const control of controls) control.closest("label").hidden = !applies(control.name, draft);
    const pick = ([each, { card, kind }]) =>
      Object.assign(button(`${card || "Unnamed"}${kind === "card" ? "" : ` (${kind})`}`, () => edit(each)), { ariaPressed: String(each === key) });
    fill($("#drafts"), drafts.all().map(pick));
  }

  function remove(gone, what) {
    for (const [each] of gone) drafts.remove(each);
    edit();
    say(what);
    $("#bring-back").hidden = false;
    $("#bring-back").onclick = () => {
      for (const pair of gone) drafts.set(...pair);
      edit(gone[0]?.[0]);
      say();
      $("#bring-back").hidden = true;
    };
  }

  function add(some) {
    const keys = some.map((each, at) => drafts.add(each, at));
    for (const [each, old] of drafts.all()) if (!keys.includes(each) && JSON.stringify(old) === JSON.stringify(BLANK)) drafts.remove(each);
    edit(keys[0]);
    return keys.filter(Boolean).length;
  }

  form.oninput = ({ target }) => {
    draft = { ...(drafts.get(key) ?? draft), [target.name]: target.value };
    if (!drafts.set(key, draft)) say("This browser cannot keep your work. Save the set as a file.");
    fit();
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    const others = drafts.all().filter(([each, other]) => each !== key && other.card && other.card !== draft.card && changedFields(other).length);
    const printed = draft.kind === "erratum" && !changedFields(draft).length;
    review.check({ text: printed ? draft.card : block(draft), printed, others: others.map(([, other]) => block(other)) });
  };
  $("#printed-form").onsubmit = async (event) => {
    event.preventDefault();
    const name = event.target.elements.card.value;
    if (event.submitter?.value === "check") return review.check({ text: name, printed: true });
    const { draft: printed, error } = await post("erratum", { name });
    say(error ?? (!printed.text && "riftlogic has no text for this card. It keeps its abilities unless you type one."));
    if (printed) add([printed]);
  };
  $("#new-draft").onclick = () => add([BLANK]);
  $("#drop-draft").onclick = () => remove([[key, draft]], `${draft.card || "The card"} was removed.`);
  $("#clear-drafts").onclick = () => remove(drafts.all(), "The set was cleared.");
  $("#save-drafts").onclick = () => {
    const written = drafts.all().map(([, each]) => each).filter((each) => (each.card || each.text) && changedFields(each).length);
    download("cards.rift", written.map((each) => `${block({ ...each, card: each.card || "Unnamed" })}\n`).join("\n"));
  };
  $("#load-drafts").onclick = () => $("#sheet").click();
  $("#sheet").onchange = async ({ target }) => {
    const [file] = target.files;
    const { drafts: found = [], notes = [], error } = await post(`drafts?name=${encodeURIComponent(file.name)}`, file);
    const older = drafts.all().filter(([, old]) => found.some(({ card, kind }) => card === old.card && kind === old.kind));
    if (older.length) remove(older);
    const replaced = older.length ? ` ${older.length} took the place of cards of the same name.` : "";
    say(error ?? `${found.length && add(found)} of ${found.length} cards were added to the set.${replaced}`, notes.map((note) => el("p", {}, note)));
    target.value = "";
  };
  addEventListener("storage", (event) => event.key?.startsWith("draft:") && (event.key === key && event.newValue ? edit(key) : fit()));

  if (!shared.get("has drafts") && !drafts.all().length) drafts.add(EXAMPLE);
  shared.set("has drafts", true);
  edit(tab.get("draft"));
  return () => review.keepCurrent();
}
