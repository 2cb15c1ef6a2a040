// The first view: a scenario, its board, its timeline and its actions.

import { $, button, el, fill, notice, quiet, quoted, reasons } from "./dom.js";
import { Editor, fold } from "./editor.js";
import { drawPicture, drawVerdict } from "./picture.js";
import { Requests } from "./requests.js";

export class BoardView {
  constructor(cards) {
    this.requests = new Requests("scene");
    this.editor = new Editor(cards, () => this.go(null));
    this.test = 0;
    $("#tests select").onchange = (event) => { this.test = event.target.selectedIndex; this.go(null); };
    $("#timeline input").oninput = (event) => this.go(event.target.valueAsNumber);
    $("#back").onclick = () => this.scene && this.go(Math.max(0, this.scene.steps - 1));
    $("#forward").onclick = () => this.scene && this.go(this.scene.steps + 1);
    $("#adder").onsubmit = (event) => { event.preventDefault(); this.add(event.target.elements); };
  }

  open(text) {
    this.test = 0;
    this.editor.set(text);
    location.hash = "board";
  }

  // Show the game after so many steps or, with null, at its end. The refused actions follow, since they take longer.
  go(steps) {
    const shot = { text: this.editor.text, test: this.test, steps, edition: $("#edition").value || null };
    $("#play").ariaBusy = "true";
    this.requests.ask(shot, (scene) => {
      this.show(scene, shot.text);
      $("#play").ariaBusy = "false";
      const more = scene.listing && scene.result.status !== "undecided";
      if (more) this.requests.ask({ ...shot, why: true }, (full) => this.showRefused(full));
    });
  }

  // Whether what is shown is of the text as it is now, so that its line numbers can be trusted.
  get current() { return this.shownText === this.editor.text; }

  show(scene, text) {
    const { result, problems = [] } = scene;
    const wrong = [...problems.map((each) => each.line), result?.status !== "passed" && result?.line];
    this.editor.report(problems);
    this.editor.mark(wrong, scene.timeline?.[scene.steps - 1]?.[0]);
    if (result) drawVerdict(result, (witness) => this.open(witness));
    else fill($("#verdict"), scene.error && notice("undecided", scene.error, " ", button("Try again", () => this.go(null))));
    if (scene.tests?.length) {
      $("#tests").hidden = scene.tests.length < 2;
      fill($("#tests select"), scene.tests.map((title, at) => el("option", { selected: at === scene.test }, title)));
    }
    for (const part of ["#stage", "#table", "#events", "#actions"]) $(part).classList.toggle("stale", !scene.picture);
    $("#actions").inert = !scene.picture;
    this.shownText = scene.picture ? text : null;
    if (!scene.picture) return;
    this.scene = scene;
    drawPicture(scene.picture);
    this.showTimeline(scene);
    this.showLegal(scene);
    this.showAdder(scene);
  }

  showTimeline({ timeline, steps, events, result }) {
    const moment = steps ? `After step ${steps} of ${timeline.length}` : "The set-up";
    fill($("#moment"), result.game === "riftbound" ? `${moment} · edition ${result.rules}` : moment);
    Object.assign($("#timeline input"), { max: timeline.length, value: steps, ariaValueText: moment });
    fill($("#events"), steps > 0 && el("code", {}, timeline[steps - 1][1]), reasons(events.map(({ rule, text }) => ({ rule, text }))));
  }

  showLegal({ listing, shortcuts, cut, ways, result }) {
    const focused = $("#legal").contains(document.activeElement);
    const take = (line) => this.current && this.editor.splice(...cut, (result.case === null ? "  " : "    ") + line);
    const buttons = [...listing.legal, ...shortcuts].map((line) =>
      Object.assign(button(line, () => take(line), line[1] === " " ? line[0] : ""), { disabled: !cut }));
    fill($("#legal"), buttons.length ? buttons : quiet("Nobody can act."));
    if (focused) buttons[0]?.focus();
    fill($("#notes"), [
      !cut && "This step is shared by the scenario's cases. Go on to the case's own steps to play from there.",
      cut && cut[0] <= cut[1] && "An action here replaces the later lines. Undo brings them back.",
      ways > 1 && `The scenario leaves ${ways} ways open. The board shows the first.`,
      ...listing.notes,
    ].map((note) => note && el("p", {}, note)));
    fill($("#refused"), quiet("…"));
    fill($("#proof"));
  }

  showRefused({ listing, error, result }) {
    const buttons = (listing?.refused ?? []).map((refusal) => button(refusal.action, (event) => {
      for (const each of buttons) each.ariaPressed = String(each === event.currentTarget);
      fill($("#proof"), notice("failed", `Why not: ${refusal.action}`, reasons(refusal.reasons)));
      $("#proof").scrollIntoView({ block: "nearest" });
    }));
    fill($("#refused"), buttons.length ? buttons : quiet(error || result?.message || "Nothing."));
  }

  // ---- Adding to the set-up

  showAdder({ zones, picture }) {
    $("#adder").hidden = !zones.length;
    const { player, zone } = $("#adder").elements;
    for (const [select, values, usual] of [[player, picture.players.map((each) => each.title[0]), "A"], [zone, zones, "hand"]]) {
      const chosen = select.value || usual;
      fill(select, values.map((value) => el("option", { selected: value === chosen }, value)));
    }
  }

  add({ player, zone, card, might }) {
    if (!this.current) return fill($("#said"), "The scenario must show a board before anything is added to it.");
    const name = card.value.trim();
    const printed = this.editor.cards.find((each) => each.folded === fold(name));
    const bare = /^[A-Za-z]{2,}$/.test(name) ? name : quoted(name);
    const entry = might.value === "" ? printed?.written ?? bare : `unit ${bare} ${might.value}`;
    this.editor.splice(this.scene.setup_end + 1, this.scene.setup_end, `  ${player.value} ${zone.value}: ${entry}`);
    card.value = might.value = "";
    fill($("#said"));
  }
}
