// The piece that was clicked: its card, the "why?" of each thing about it, and how the set-up has it.

import { $, button, div, el, field, fill, quiet, select } from "./dom.js";
import { post } from "./requests.js";

const STATUSES = ["exhausted", "buffed", "stunned", "empowered"];
const STATES = [...STATUSES, "attacking", "defending", "contested", "uncontrolled"];

const NARROW = matchMedia("(max-width: 52rem)");

const same = (one, other) => String(one) === String(other);

export class PiecePanel {
  constructor(board) {
    this.board = board;
  }

  close() {
    this.thing = this.entry = this.wanted = null;
    $("#piece").hidden = true;
  }

  open(thing) {
    if (!this.board.current || !this.board.scene.things[thing]) return;
    this.close();
    this.thing = thing;
    this.redraw();
  }

  // An entry of the set-up that the board does not show, such as a card in a deck.
  openEntry(at) {
    this.close();
    this.entry = at;
    this.redraw();
    $("#piece").scrollIntoView({ block: "nearest" });
  }

  openClaim(claim) {
    this.close();
    const reply = div("");
    this.draw(`Why: ${claim}`, reply);
    this.board.ask({ claim }, reply);
  }

  draw(title, ...parts) {
    // Beside the board where there is room, and under it where there is not.
    $(NARROW.matches ? "#past" : "#setup").before($("#piece"));
    $("#piece").hidden = false;
    fill($("#piece"), div("scenario", el("h2", {}, title), button("Close", () => this.close())), parts);
  }

  redraw() {
    const { things, layout } = this.board.scene;
    // An object's id changes with its alias or its place in the text, so one that was edited is found again by its entry.
    if (this.wanted) {
      this.entry = this.wanted(layout.entries)?.at;
      this.thing = Object.keys(things).find((each) => same(things[each].entry, this.entry));
      this.wanted = null;
    }
    const thing = things[this.thing];
    const entry = layout?.entries.find((each) => same(each.at, thing?.entry ?? this.entry));
    if (!thing && !entry) return this.close();
    const card = thing ? thing.card : entry.might === null && entry.name;
    const title = entry?.alias || card || entry?.name || thing.name.replaceAll('"', "");
    this.draw(title, card && this.reading(card), thing && this.whys(thing), entry && this.form(entry));
  }

  reading(name) {
    const node = div("", quiet("Reading the card…"));
    post("card", { ...this.board.shot, name }).then(({ reading }) => {
      const written = reading && [...reading.text, ...reading.effect.map((line) => `Effect: ${line}`)];
      const text = reading && (written.length ? written : reading.english.slice(1));
      fill(node, reading && [quiet(reading.english[0]), el("ul", { className: "plain printed" }, text.map((line) => el("li", {}, line)))]);
    });
    return node;
  }

  whys({ name }) {
    const { fields, players } = this.board.scene.picture;
    const pieces = [...fields, ...players].flatMap(({ groups }) => groups.flatMap((group) => group.pieces));
    const place = fields.find(({ thing }) => thing === this.thing);
    const notes = (place ?? pieces.find(({ things }) => things.includes(this.thing)))?.notes;
    if (!notes) return null;
    const claim = (note) => {
      if (STATES.includes(note)) return `${name} is ${note}`;
      if (note.startsWith("controlled by")) return `${note.at(-1)} controls ${name}`;
      if (/^(combat|showdown)$/.test(note)) return `${note} at ${name}`;
      if (note.startsWith("on ")) return `${name} attached to "${note.slice(3)}"`;
      return `${name} ${note.match(/^-?\d+ (Might|damage)$/)?.[1] ?? "keywords"}`;
    };
    const more = place ? [] : [["its place", `where is ${name}`], ["its cost", `${name} cost`]];
    const reply = div("");
    const ask = ([label, asked]) => button(`${label}: why?`, () => this.board.ask({ claim: asked, thing: asked.startsWith(name) || asked.startsWith("where") ? this.thing : "" }, reply));
    return [div("row", [...notes.map((note) => [note, claim(note)]), ...more, ["its triggers", `${name} triggered`]].map(ask)), reply];
  }

  form(entry) {
    const { layout, zones } = this.board.scene;
    const players = Object.keys(layout.tallies);
    const refusal = div("");
    const edit = async (change, after = {}) => {
      const { name, player, zone } = { ...entry, ...after };
      const alike = (entries) => entries.filter((each) => each.name === name && each.player === player && each.zone === zone);
      const place = change.do === "change" ? alike(layout.entries).indexOf(entry) : -1;
      this.wanted = (entries) => (change.do === "remove" ? null : alike(entries).at(place));
      if (await this.board.edit({ at: entry.at, ...change }, refusal)) return;
      this.wanted = null;
      this.redraw();
      $("#piece").append(refusal);
    };
    const change = (fields) => edit({ do: "change", ...fields });
    const input = (label, name, type, className) => field(label, el("input", {
      name, type, min: 0, value: entry[name], onchange: ({ target }) => change({ [name]: type === "number" ? target.valueAsNumber || 0 : target.value }),
    }), className);
    const check = (status) => el("label", { className: "check" }, el("input", {
      type: "checkbox",
      checked: entry.statuses.includes(status),
      onchange: ({ target }) => change({ statuses: STATUSES.filter((each) => (each === status ? target.checked : entry.statuses.includes(each))) }),
    }), status);
    const onBoard = ({ zone }) => zone === "base" || zone.startsWith("at ");
    const hosts = layout.entries.filter((each) => onBoard(each) && each !== entry && !each.host);
    const attach = (at) => {
      const host = hosts.find((each) => same(each.at, at));
      return edit({ do: "attach", host: host?.at ?? null }, host && { player: host.player, zone: host.zone });
    };
    const move = (where) => edit({ do: "move", player: entry.player, zone: entry.zone, ...where }, where);
    const places = [...new Set([entry.zone, ...zones.filter((zone) => !zone.startsWith("battlefield "))])];
    return el("form", { onsubmit: (event) => event.preventDefault() },
      el("h3", {}, "In the set-up"),
      entry.player && div("", STATUSES.map(check)),
      div("row",
        entry.player && [
          field("Player", select(players, entry.player, (player) => move({ player }))),
          field("Where", select(places, entry.zone, (zone) => move({ zone }))),
          input("Damage", "damage", "number", "narrow"),
          entry.might !== null && input("Might", "might", "number", "narrow"),
          entry.might === null && onBoard(entry) && field("Attached to", select(
            [["", "nothing"], ...hosts.map((each) => [String(each.at), `${each.player} ${each.zone}: ${each.text.replaceAll('"', "")}`])], String(entry.host), attach)),
          input("More keywords", "keywords", "text", "wide"),
          input("Call it", "alias", "text", "wide"),
        ],
        field("Owned by", select([["", "as usual"], ...players], entry.owner, (owner) => change({ owner }))),
        button("Remove", () => edit({ do: "remove" }))));
  }
}
