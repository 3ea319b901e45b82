// A game in progress: a path through the baked states. It knows no rule, and only looks up what Rust decided.

/** @import { Baked, Crossing, Load, Refusal, State } from "./baked.js" */
import { known } from "./dom.js";

/** @typedef {{ crossing: Crossing, wasHelped: boolean }} Turn */
/** @typedef {{ turns: Turn[], abandoned: Turn[], aboard: number[], isHelped: boolean }} Progress */
/** @typedef {{ from: State, load: Load, to: State }} Move */

export class Game {
  /** @type {Turn[]} */
  turns = [];
  /** The turns before the last restart, which undo brings back. @type {Turn[]} */
  abandoned = [];
  /** The role of each passenger. @type {number[]} */
  aboard = [];
  /** Whether the player has been shown the best crossing from here. */
  isHelped = false;

  /** @param {Baked} baked */
  constructor(baked) {
    this.baked = baked;
    this.start = known(baked.states[0]);
    this.emptyBoat();
  }

  /** All that changes in a game, as plain data. @returns {Progress} */
  get progress() {
    const { turns, abandoned, aboard, isHelped } = this;
    return { turns, abandoned, aboard, isHelped };
  }

  set progress(progress) {
    Object.assign(this, progress);
  }

  /** @returns {Move[]} */
  get moves() {
    return this.turns.map(({ crossing: [load] }, index) => ({
      from: known(this.baked.states[this.#stateAfter(index)]),
      load: known(this.baked.loads[load]),
      to: known(this.baked.states[this.#stateAfter(index + 1)]),
    }));
  }

  /** The index of the state after so many crossings. @param {number} crossings */
  #stateAfter(crossings) {
    const [, , outcome] = this.turns[crossings - 1]?.crossing ?? [];
    return outcome ?? 0;
  }

  get state() {
    return known(this.baked.states[this.#stateAfter(this.turns.length)]);
  }

  get load() {
    return known(this.baked.loads[this.#loadIndex]);
  }

  get #loadIndex() {
    return this.aboard.reduce((load, role) => known(this.baked.loads[load]?.board[role]), 0);
  }

  get time() {
    return this.moves.reduce((sum, move) => sum + move.load.time, 0);
  }

  get isWon() {
    return this.baked.goals.includes(this.#stateAfter(this.turns.length));
  }

  /** Whether any crossing came from a hint, a step or watching. */
  get wasHelped() {
    return this.turns.some((turn) => turn.wasHelped);
  }

  get destinations() {
    return [...new Set(this.state.crossings.map(([, to]) => to))];
  }

  /** The first crossing of a best plan from here. @returns {Crossing | undefined} */
  get best() {
    return this.state.best === undefined ? undefined : this.state.crossings[this.state.best];
  }

  /** How many of a role wait beside the boat. @param {number} role */
  waiting(role) {
    return known(this.state.parties[this.state.boat]?.[role]) - known(this.load.party[role]);
  }

  /** Whether one more of a role could board. @param {number} role */
  hasRoomFor(role) {
    return this.waiting(role) > 0 && known(this.load.board[role]) >= 0;
  }

  /** Boards one who is waiting. @param {number} role @returns {Refusal | undefined} */
  board(role) {
    const outcome = known(this.load.board[role]);
    if (outcome < 0) return this.baked.refusals[~outcome];
    this.aboard.push(role);
    return undefined;
  }

  /** Lands one who is aboard. @param {number} role */
  land(role) {
    this.aboard.splice(this.aboard.indexOf(role), 1);
  }

  /** Lands all of a role. @param {number} role */
  landAll(role) {
    this.aboard = this.aboard.filter((other) => other !== role);
  }

  /** Boards exactly this load, on the player's behalf. @param {number} load */
  helpToBoard(load) {
    this.isHelped = true;
    this.aboard = known(this.baked.loads[load]).party.flatMap((count, role) => Array(count).fill(role));
  }

  /** Lands everyone but a sole rower, whom the player would otherwise have to board every time. */
  emptyBoat() {
    this.aboard = [];
    const { soleRower } = this.baked;
    if (soleRower !== null && !this.isWon && this.waiting(soleRower)) this.board(soleRower);
  }

  /** Crosses to one of the destinations. @param {number} place @returns {Refusal | undefined} */
  cross(place) {
    const loadIndex = this.#loadIndex;
    const crossing = known(this.state.crossings.find(([load, to]) => load === loadIndex && to === place));
    const [, , outcome] = crossing;
    if (outcome < 0) return this.baked.refusals[~outcome];
    this.abandoned = [];
    this.turns.push({ crossing, wasHelped: this.isHelped });
    this.#beginTurn();
    return undefined;
  }

  /** Takes back the last crossing and returns it, or else takes back a restart. */
  undo() {
    const move = this.moves.at(-1);
    if (move) this.turns.pop();
    else this.turns = this.abandoned.splice(0);
    this.#beginTurn();
    return move;
  }

  restart() {
    if (this.turns.length) this.abandoned = this.turns.splice(0);
    this.#beginTurn();
  }

  #beginTurn() {
    this.isHelped = false;
    this.emptyBoat();
  }
}
