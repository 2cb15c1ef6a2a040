// What the browser keeps. Each tab has its own work, and leaves a copy of its text for when it has been closed.

const WORK = "work:";

const store = (name) => ({
  get(key, otherwise) {
    try { return JSON.parse(window[name].getItem(key)) ?? otherwise; } catch { return otherwise; }
  },
  set(key, value) {
    try { window[name].setItem(key, JSON.stringify(value)); return true; } catch { return false; }
  },
  remove(key) {
    try { window[name].removeItem(key); } catch { /* there is no storage */ }
  },
  entries(start) {
    try { return Object.keys(window[name]).filter((key) => key.startsWith(start)).map((key) => [key, this.get(key)]); } catch { return []; }
  },
});

export const shared = store("localStorage");
export const newKey = (start) => `${start}${Date.now()}-${Math.random().toString(36).slice(2, 8)}`;

// A tab that is duplicated inherits all that the first one kept, so each load takes a key of its own.
const own = newKey(WORK);

export const tab = {
  ...store("sessionStorage"),
  keepText(text) {
    const kept = this.set("text", text);
    if (!text.trim()) return kept;
    return shared.set(own, { text, name: this.get("name"), edition: this.get("edition"), time: Date.now() }) && kept;
  },
  // The work of other tabs, open or closed, the latest first.
  others() {
    const found = shared.entries(WORK).filter(([key, work]) => key !== own && work?.text);
    return found.sort(([, one], [, other]) => other.time - one.time).map(([, work]) => work);
  },
};

// Release 1 kept one text for all tabs.
const former = shared.get("text");
if (former && shared.set(`${WORK}0`, { text: former, name: shared.get("name"), edition: shared.get("edition"), time: 0 })) {
  if (tab.get("text") === undefined) tab.set("earlier", shared.get("earlier", []));
  shared.remove("text");
}
if (tab.get("text") === undefined) {
  for (const [name, value] of Object.entries(tab.others()[0] ?? {})) tab.set(name, value);
}
if (tab.get("text") && tab.keepText(tab.get("text"))) {
  for (const [key, work] of shared.entries(WORK)) if (key !== own && work?.text === tab.get("text")) shared.remove(key);
}
