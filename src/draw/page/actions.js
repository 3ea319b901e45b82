// What the player can do. Each action changes the game at once; the scene catches up a picture at a time, and
// skips ahead if the player is quicker.

/** @import { Baked, Refusal } from "./baked.js" */
/** @import { Figure } from "./figures.js" */
/** @import { Picture } from "./scene.js" */
import { byId, element, known, wantsMotion } from "./dom.js";
import { Game } from "./game.js";
import { say, showProgress } from "./panels.js";
import { Scene } from "./scene.js";
import { boatText, hintText, loadText, moveText, noWayText, reachText, refusalText, statusText } from "./words.js";

const BOARD_MS = 350;
/** As long as the boat's transition in boat.css. */
const SAIL_MS = 700;
const WATCH_MS = 1700;

export class Actions {
  /** The timers of the pictures still to come. @type {number[]} */
  #pending = [];
  isWatching = false;

  /** @param {Baked} baked */
  constructor(baked) {
    this.baked = baked;
    this.game = new Game(baked);
    this.scene = new Scene(baked);
    const verb = baked.places.length > 2 ? "To" : "Cross to";
    this.crossButtons = baked.places.map(({ phrase }) => element("button", "cross", `${verb} ${phrase}`));
    byId("crossings").append(...this.crossButtons);
  }

  /** Shows a game that is new, or back from a reload. */
  begin() {
    this.#show();
    this.#sayStatus();
  }

  /** Stops whatever is under way, and shows the game as it stands. */
  settle() {
    for (const timer of this.#pending.splice(0)) clearTimeout(timer);
    for (const marked of document.querySelectorAll(".blamed, .hinted")) marked.classList.remove("blamed", "hinted");
    this.isWatching = false;
    this.#show();
  }

  /** Boards a figure who is at a place, or lands one who is in the boat. @param {Figure} figure @param {number} spot */
  pick(figure, spot) {
    const { game, baked } = this;
    if (game.isWon) return;
    const where = figure.isPile ? spot : figure.counts.indexOf(1);
    if (where === baked.places.length && game.aboard.includes(figure.role)) game.land(figure.role);
    else if (where === game.state.boat && game.waiting(figure.role)) {
      const refusal = game.board(figure.role);
      if (refusal) return this.#refuse(refusal);
    } else return say(boatText(game));
    this.#show(figure);
    this.#sayLoad();
  }

  /** A pile has one key, which boards one more each time, and lands them all when no more can board. @param {Figure} figure */
  pickByKey(figure) {
    const { game } = this;
    const canOnlyLand = game.aboard.includes(figure.role) && !game.hasRoomFor(figure.role);
    if (!figure.isPile || !canOnlyLand) return this.pick(figure, game.state.boat);
    game.landAll(figure.role);
    this.#show();
    this.#sayLoad();
  }

  emptyBoat() {
    if (this.game.isWon) return;
    this.game.emptyBoat();
    this.#show();
    this.#sayLoad();
  }

  /** @param {number} place @param {number} [boardingMs] */
  cross(place, boardingMs = 0) {
    const { game } = this;
    if (game.isWon) return;
    if (!game.destinations.includes(place)) return say(reachText(game));
    const refusal = game.cross(place);
    if (refusal) return this.#refuse(refusal, place);
    const move = known(game.moves.at(-1));
    this.#sail({ state: move.from, load: move.load, boat: place }, boardingMs);
    this.#sayStatus();
    if (game.isWon) this.#later(boardingMs + SAIL_MS, () => this.scene.celebrate());
  }

  /** Crosses to the nearest place in reach, back (-1) or onward (1). @param {number} direction */
  crossToward(direction) {
    const { destinations, state } = this.game;
    const distances = destinations.map((place) => (place - state.boat) * direction).filter((distance) => distance > 0);
    this.cross(distances.length ? state.boat + Math.min(...distances) * direction : state.boat);
  }

  undo() {
    const move = this.game.undo();
    this.scene.showWin(false);
    if (!move) {
      this.#show();
      return say("Undone: the restart.");
    }
    this.scene.show({ state: move.to, load: move.load, boat: move.to.boat });
    this.#sail({ state: move.to, load: move.load, boat: move.from.boat }, BOARD_MS);
    say(`Undone: ${moveText(this.baked, move)}.`);
  }

  restart() {
    this.game.restart();
    this.begin();
  }

  hint() {
    const to = this.#boardBest();
    if (to === undefined) return;
    this.crossButtons[to]?.classList.add("hinted");
    say(hintText(this.game, to), "hint");
  }

  /** Makes the best crossing. @returns whether there was one */
  step() {
    const to = this.#boardBest();
    if (to !== undefined) this.cross(to, BOARD_MS);
    return to !== undefined;
  }

  watch() {
    this.isWatching = this.step() && !this.game.isWon;
    this.#showControls();
    if (this.isWatching) this.#later(WATCH_MS, () => this.watch());
  }

  /** @returns where the best load goes, if there is one */
  #boardBest() {
    if (this.game.isWon) return undefined;
    const [load, to] = this.game.best ?? [];
    if (load === undefined) say(noWayText(this.game), "hint");
    else this.game.helpToBoard(load);
    this.#show();
    return to;
  }

  /** @param {Refusal} refusal @param {number} [to] */
  #refuse(refusal, to) {
    this.scene.blame(refusal, to);
    if ("rule" in refusal) byId("rules").children[refusal.rule]?.classList.add("blamed");
    say(refusalText(this.baked, refusal), "refused");
  }

  #sayStatus() {
    say(statusText(this.game), this.game.isWon ? "won" : "");
  }

  #sayLoad() {
    say(loadText(this.game));
  }

  /** @param {Picture} voyage @param {number} boardingMs */
  #sail(voyage, boardingMs) {
    if (!wantsMotion()) return this.#show();
    this.#showControls();
    this.#later(boardingMs, () => this.scene.sail(voyage));
    this.#later(boardingMs + SAIL_MS, () => this.#show());
  }

  /** @param {number} delay @param {() => void} action */
  #later(delay, action) {
    this.#pending.push(setTimeout(action, delay));
  }

  /** @param {Figure} [chosen] */
  #show(chosen) {
    const { state, load, isWon } = this.game;
    this.scene.show({ state, load, boat: state.boat }, chosen);
    this.scene.showWin(isWon);
    this.#showControls();
  }

  #showControls() {
    const { destinations, state, turns, abandoned, isWon } = this.game;
    const focused = document.activeElement;
    for (const [place, button] of this.crossButtons.entries()) {
      button.hidden = !destinations.includes(place);
      button.classList.toggle("back", place < state.boat);
      this.scene.lands[place]?.classList.toggle("in-reach", !button.hidden);
    }
    byId("again").hidden = !isWon;
    if (focused instanceof HTMLElement && focused.hidden) {
      (this.crossButtons.find((button) => !button.hidden) ?? byId("again")).focus({ preventScroll: true });
    }
    // Unlike `disabled`, this leaves the focus on a button that has just been used up.
    byId("undo").ariaDisabled = String(turns.length + abandoned.length === 0);
    byId("copy").ariaDisabled = String(turns.length === 0);
    for (const id of ["hint", "step", "watch"]) byId(id).ariaDisabled = String(isWon || !this.baked.hasAnswers);
    byId("watch").ariaPressed = String(this.isWatching);
    showProgress(this.game);
  }
}
