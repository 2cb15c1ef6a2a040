// The first view: a scenario, the verdicts of its tests, its timeline, and the parts that draw and change its board.

import { Actions } from "./actions.js";
import { askingPanel } from "./asking.js";
import { $, button, el, fill, notice, quiet, reasons } from "./dom.js";
import { Editor, SIGNS } from "./editor.js";
import { drawPicture, drawVerdict } from "./picture.js";
import { PiecePanel } from "./piece.js";
import { post, Requests } from "./requests.js";
import { setupPanel } from "./setup.js";
import { tab } from "./storage.js";

const SETTLED_MS = 250;

export class BoardView {
  constructor({ cards, modes }) {
    this.requests = new Requests("scene");
    this.checking = new Requests("verdicts");
    this.editor = new Editor(cards, () => this.go(null));
    this.actions = new Actions(this);
    this.ask = askingPanel(this);
    this.piece = new PiecePanel(this);
    this.showSetup = setupPanel(this, modes);
    Object.assign(this, { test: 0, steps: null }, tab.get("moment"));
    this.showAbout(tab.get("about"));
    $("#tests select").onchange = (event) => { this.test = event.target.selectedIndex; this.go(null); };
    $("#timeline input").oninput = (event) => this.go(event.target.valueAsNumber);
    $("#back").onclick = () => this.scene && this.go(Math.max(0, this.scene.steps - 1));
    $("#forward").onclick = () => this.scene && this.go(this.scene.steps + 1);
  }

  get shot() { return { text: this.editor.text, test: this.test, steps: this.steps, edition: $("#edition").value || null }; }

  // Whether what is shown is of the text as it is now, so that its line numbers can be trusted.
  get current() { return this.shownText === this.editor.text; }

  // `about` is a sentence on what the scenario shows.
  open(text, { edition = "", test = 0, steps = null, about = "" } = {}) {
    $("#edition").value = edition ?? "";
    $("#edition").selectedIndex = Math.max(0, $("#edition").selectedIndex);
    tab.set("edition", $("#edition").value);
    this.test = test;
    this.piece.close();
    this.editor.set(text);
    if (steps !== null) this.go(steps);
    const isLost = edition && edition !== $("#edition").value;
    this.showAbout(isLost ? `This was made under edition ${edition}, which this workbench does not have.` : about);
    location.hash = "board";
  }

  refresh() { this.go(this.steps); }

  // Show the game after so many steps or, with null, at its end. The refused actions and the other tests follow.
  go(steps) {
    this.steps = steps;
    tab.set("moment", { test: this.test, steps });
    const { shot } = this;
    $("#play").ariaBusy = "true";
    for (const outdated of ["#reply", "#refusal"]) fill($(outdated));
    clearTimeout(this.timer);
    this.requests.ask(shot, (scene) => {
      this.show(scene, shot.text);
      $("#play").ariaBusy = "false";
      const more = scene.listing && scene.result.status !== "undecided";
      if (more) this.requests.ask({ ...shot, why: true }, (full) => this.showRefused(full));
      this.checkAll(scene, shot);
    });
  }

  // Change the set-up. A change that would be a mistake is refused, and the text stays as it is.
  async edit(change, refusals = $("#refusal")) {
    const { shot } = this;
    const { text, error } = await post("edit", { ...shot, change });
    fill(refusals, error && notice("failed", error));
    if (error || shot.text !== this.editor.text) return false;
    this.editor.set(text);
    return true;
  }

  show(scene, text) {
    const { result, problems = [] } = scene;
    const wrong = [...problems.map((each) => each.line), result?.status !== "passed" && result?.line];
    this.editor.report(problems);
    this.editor.mark({ wrong, now: scene.timeline?.[scene.steps - 1]?.[0] });
    if (result) drawVerdict(result, (witness) => this.open(witness, { edition: $("#edition").value }));
    else fill($("#verdict"), scene.error && notice("undecided", scene.error, " ", button("Try again", () => this.go(null))));
    for (const part of ["#stage", "#table", "#past", "#choices", "#piece"]) {
      $(part).classList.toggle("stale", !scene.picture);
      $(part).inert = !scene.picture;
    }
    this.shownText = scene.picture ? text : null;
    if (scene.tests?.length) this.test = scene.test;
    if (!scene.picture) return;
    this.scene = scene;
    drawPicture(scene, (thing) => { this.actions.click(thing); this.piece.open(thing); }, (claim) => this.piece.openClaim(claim));
    this.showTimeline(scene);
    this.actions.show(scene);
    this.showSetup(scene);
    this.piece.redraw();
    fill($("#refused"), quiet("…"));
    fill($("#proof"));
  }

  showAbout(about) {
    tab.set("about", about);
    fill($("#about"), about && notice("note", "What this shows", el("p", {}, about, " ", button("Hide", () => this.showAbout(""), "why"))));
  }

  // ---- Every test's verdict

  checkAll(scene, shot) {
    const key = JSON.stringify([shot.text, shot.edition]);
    const isWhole = scene.tests?.length === 1 && shot.steps === null;
    if (this.checked?.key === key) return this.showTests(scene.tests, this.checked.tests);
    this.showTests(scene.tests, isWhole ? [scene.result] : []);
    if (scene.error || (isWhole && scene.result.status === "undecided")) return;
    this.timer = setTimeout(() => this.checking.ask(shot, ({ tests = [] }) => {
      this.checked = { key, tests };
      if (shot.text === this.editor.text) this.showTests(scene.tests, tests);
    }), SETTLED_MS);
  }

  showTests(titles = [], verdicts) {
    fill($("#tests select"), titles.map((title, at) => el("option", { selected: at === this.test }, SIGNS[verdicts[at]?.status], title)));
    const counts = Object.keys(SIGNS).map((status) => [status, verdicts.filter((each) => each.status === status).length]).filter(([, n]) => n);
    const worst = ["failed", "undecided", "passed"].find((status) => counts.some(([each]) => each === status));
    const total = counts.map(([status, n]) => `${n} ${status}`).join(", ") || (titles.length ? "checking…" : "not run");
    Object.assign($("#total"), { className: `tag ${worst ?? ""}`, textContent: total, title: total });
    this.editor.mark({ verdicts });
  }

  showTimeline({ timeline, steps, events, result }) {
    const moment = steps ? `After step ${steps} of ${timeline.length}` : "The set-up";
    fill($("#moment"), result.game === "riftbound" ? `${moment} · edition ${result.rules}` : moment);
    Object.assign($("#timeline input"), { max: timeline.length, value: steps, ariaValueText: moment });
    fill($("#events"), steps > 0 && el("code", {}, timeline[steps - 1][1]), reasons(events.map(({ rule, text }) => ({ rule, text }))));
  }

  showRefused({ listing, error, result }) {
    const buttons = (listing?.refused ?? []).map((refusal) => button(refusal.action, (event) => {
      for (const each of buttons) each.ariaPressed = String(each === event.currentTarget);
      fill($("#proof"), notice("failed", `Why not: ${refusal.action}`, reasons(refusal.reasons)));
      $("#proof").scrollIntoView({ block: "nearest" });
    }));
    fill($("#refused"), buttons.length ? buttons : quiet(error || result?.message || "Nothing."));
  }
}
