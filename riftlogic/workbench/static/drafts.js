// A designer's set: each draft is kept by itself, so that two tabs lose nothing, and is written as a block of a .rift file.

import { quoted } from "./dom.js";
import { newKey, shared } from "./storage.js";

const DRAFT = "draft:";

export const BLANK = { kind: "card", card: "", type: "Unit", cost: "", might: "", text: "", tags: "", domains: "", bonus: "", effect: "" };

export const drafts = {
  all: () => shared.entries(DRAFT).sort(([one], [other]) => one.localeCompare(other)),
  get: (key) => shared.get(key),
  set: (key, draft) => shared.set(key, draft),
  remove: (key) => shared.remove(key),
  add(draft, order = 0) {
    const key = newKey(`${DRAFT}${Date.now()}${String(order).padStart(4, "0")}-`);
    return shared.set(key, { ...BLANK, ...draft }) && key;
  },
};

// Release 1 kept one draft.
if (shared.get("card") && drafts.add(shared.get("card"))) shared.remove("card");

// The fields that a card of its type has. The others are kept, but neither shown nor checked.
export function applies(name, { kind, type }) {
  if (kind === "keyword") return ["card", "type", "text"].includes(name);
  if (name === "cost") return !/Battlefield|Legend/.test(type);
  return name === "might" ? /Unit/.test(type) : /Gear/.test(type) || !["bonus", "effect"].includes(name);
}

export const changedFields = (draft) =>
  ["type", "cost", "might", "domains", "tags", "bonus", "text", "effect"].filter((name) =>
    applies(name, draft) && (draft.original ? draft[name] !== draft.original[name] : draft[name].trim()));

export function block(draft) {
  const listed = (words, mark) => words.split(mark).map((each) => each.trim()).filter(Boolean);
  const lines = changedFields(draft).flatMap((name) => {
    if (name === "tags") return `tags ${listed(draft.tags, ",").map(quoted).join(", ")}`;
    if (name !== "text" && name !== "effect") return `${name} ${draft[name]}`;
    const said = listed(draft[name], "\n");
    return (said.length ? said : [""]).map((line) => `${draft.kind === "keyword" ? "means" : name} ${quoted(line)}`);
  });
  return [`${draft.kind} ${quoted(draft.card)}`, ...lines].join("\n  ");
}
