// Taking an action: by its button, or by clicking a card and then its targets, or some units and then a place.

import { $, button, el, fill, quiet } from "./dom.js";

export class Actions {
  constructor(board) {
    this.board = board;
    this.picked = [];
    addEventListener("keydown", (event) => event.key === "Escape" && this.scene && this.pick([]));
  }

  show(scene) {
    this.scene = scene;
    this.pick([]);
    const { cut, ways, listing } = scene;
    fill($("#notes"), [
      !cut && "This step is shared by the scenario's cases. Go on to the case's own steps to play from there.",
      cut && cut[0] <= cut[1] && "An action here replaces the later lines. Undo brings them back.",
      ways > 1 && `The scenario leaves ${ways} ways open. The board shows the first.`,
      ...listing.notes.filter((note) => !note.startsWith("Units that can move")),
    ].map((note) => note && el("p", {}, note)));
  }

  twin(thing) { return this.scene.things[thing]?.twin ?? thing; }

  // The actions that these clicks could be the start of. The first is the card; the others come in any order.
  fitting(picked) {
    return [...this.scene.actions, ...this.groupMoves(picked)].flatMap((action) => {
      const left = action.things.map((each) => this.twin(each));
      const isAnswer = /^. (chooses|assigns)/.test(action.line);
      const take = (thing, at) => {
        const found = (at || isAnswer) && !/^. orders/.test(action.line) ? left.indexOf(this.twin(thing)) : left[0] === this.twin(thing) ? 0 : -1;
        return found >= 0 && left.splice(found, 1);
      };
      return picked.every(take) && this.repeatsAlike(picked, action.things) ? [{ ...action, left }] : [];
    });
  }

  // One copy clicked twice is not two copies clicked once each.
  repeatsAlike(picked, things) {
    return picked.every((thing) => {
      const [own, its] = [picked, things].map((some) => some.filter((each) => this.twin(each) === this.twin(thing)));
      const [apart, most] = [own, its].map((some) => new Set(some).size);
      return apart <= most && own.length - apart <= its.length - most;
    });
  }

  moves(thing) { return this.scene.actions.filter((each) => each.move && this.twin(each.things[0]) === this.twin(thing)); }

  // Several units go together to any place where each of them could go.
  groupMoves(picked) {
    const units = picked.filter((thing) => this.moves(thing).length);
    if (units.length < 2) return [];
    const things = units.map((unit) => this.scene.things[unit]);
    return this.moves(units[0])
      .filter((move) => units.every((unit) => this.moves(unit).some((each) => each.things[1] === move.things[1])))
      .map((move) => ({
        line: `${move.line[0]} moves ${things.map((each) => each.apart).join(", ")}${move.line.slice(move.line.lastIndexOf(" to "))}`,
        things: [...units, move.things[1]],
        aliases: Object.assign({}, ...things.map((each) => each.aliases)),
      }));
  }

  click(thing) {
    const longer = [...this.picked, thing];
    const isAgain = this.picked.includes(thing) && (this.picked[0] === thing && this.moves(thing).length || !this.fitting(longer).length);
    if (isAgain) return this.pick(this.picked.filter((each) => each !== thing));
    const fitting = this.fitting(longer);
    if (!fitting.length) return this.pick(this.fitting([thing]).length ? [thing] : []);
    if (longer.length > 1 && fitting.length === 1 && !fitting[0].left.length) return this.take(fitting[0]);
    this.pick(longer);
  }

  pick(picked) {
    this.picked = picked;
    const { shortcuts, cut, actions } = this.scene;
    const fitting = this.fitting(picked);
    const next = new Set(fitting.flatMap(({ left }) => (picked.length ? left : left.slice(0, 1))));
    for (const node of document.querySelectorAll("#table [data-thing]")) {
      const { thing, side } = node.dataset;
      const joins = picked.length > 0 && !picked.includes(thing) && this.groupMoves([...picked, thing]).some((each) => each.things.includes(thing));
      const isTheirs = side && fitting.every(({ line }) => line[0] !== side);
      node.classList.toggle("picked", picked.includes(thing) && !isTheirs);
      node.classList.toggle("next", !picked.includes(thing) && !isTheirs && (joins || next.has(this.twin(thing))));
    }
    const focused = $("#choices").contains(document.activeElement);
    const offer = (action) =>
      Object.assign(button(action.line, () => this.take(action), action.line[1] === " " ? action.line[0] : ""), { disabled: !cut });
    const once = (some) => [...new Map(some.map((each) => [each.line, each])).values()];
    const plain = [...once(actions.filter(({ things }) => !things.length)), ...shortcuts.map((line) => ({ line }))];
    fill($("#passing"), plain.map(offer), !actions.length && quiet("Nobody can act."), next.size > 0 && quiet(picked.length ? "Click an outlined piece or place, or take one of these:" : "Or click an outlined piece."));
    fill($("#legal"), once(fitting.filter(({ things }) => things.length)).map(offer), picked.length > 0 && button("Never mind", () => this.pick([])));
    $("#choices").scrollTop = 0;
    if (focused) $("#choices button")?.focus({ preventScroll: true });
  }

  async take({ line, aliases = {} }) {
    const { board, scene: { cut, result } } = this;
    if (!board.current || !cut || $("#play").ariaBusy === "true") return;
    board.piece.close();
    if (Object.keys(aliases).length && !(await board.edit({ do: "name", names: aliases }, $("#said")))) return;
    board.editor.splice(...cut, (result.case === null ? "  " : "    ") + line);
  }
}
