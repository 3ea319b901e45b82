// The cast as buttons. Each figure has one at every place and one in the boat, and shows those where it is,
// so nobody shifts under the player's finger when a neighbour leaves.

/** @import { Baked, Party, State } from "./baked.js" */
import { animate, element, known } from "./dom.js";
import { dress } from "./faces.js";
import { brief, counted, isTimed, whereText } from "./words.js";

/** A role with more than this many is one figure with a number on it. */
const MOST_DRAWN_SINGLY = 6;
const HOP_MS = 260;

/**
 * `counts` and `buttons` have an entry for each place, then one for the boat.
 * @typedef {{ role: number, nth: number, isPile: boolean, counts: number[], buttons: HTMLButtonElement[] }} Figure
 */

/** @param {Baked} baked @returns {Figure[]} */
export function makeFigures(baked) {
  const spots = baked.places.length + 1;
  return baked.roles.flatMap(({ count }, role) => {
    const isPile = count > MOST_DRAWN_SINGLY;
    return Array.from({ length: isPile ? 1 : count }, (_, nth) => {
      const buttons = Array.from({ length: spots }, () => makeButton(baked, role));
      return { role, nth, isPile, buttons, counts: Array(spots).fill(0) };
    });
  });
}

/** @param {Baked} baked @param {number} index */
function makeButton(baked, index) {
  const button = element("button", "figure");
  dress(button, baked, index);
  if (hasOar(baked, index)) known(button.querySelector(".portrait")).append(element("span", "tag oar"));
  button.append(element("span", "tags"));
  button.title = known(baked.roles[index]).name;
  return button;
}

/** What waits at a place for those who must end there. @param {Baked} baked @param {Figure} figure @param {number} count */
export function makeShadow(baked, { role, isPile }, count) {
  const shadow = element("div", "shadow");
  dress(shadow, baked, role);
  if (isPile) showCount(shadow, count);
  shadow.ariaHidden = "true";
  return shadow;
}

/** @param {HTMLElement} pile @param {number} count */
function showCount(pile, count) {
  known(pile.querySelector(".count")).textContent = `×${brief(count)}`;
}

/** Where everyone rows, an oar would say nothing. @param {Baked} baked @param {number} index */
function hasOar({ roles }, index) {
  return known(roles[index]).rows && roles.some((role) => !role.rows);
}

/** What sets a role apart: a class, a short text and a spoken one. @param {Baked} baked @param {State} state @param {number} index */
function traits(baked, state, index) {
  const { weight, time } = known(baked.roles[index]);
  const trips = state.tripsLeft?.[index] ?? null;
  /** @type {[string, string, string][]} */
  const found = [];
  if (weight !== null) found.push(["weight", brief(weight), `weight ${weight}`]);
  if (isTimed(baked)) found.push(["clock", brief(time), `time ${time}`]);
  if (trips !== null) found.push(["trips", brief(trips), `${counted(trips, "trip")} left`]);
  return found;
}

/**
 * Moves figures until they stand as `parties` says. Of several alike, those who move are `chosen` or else the first.
 * @param {Figure[]} figures
 * @param {Party[]} parties
 * @param {Figure} [chosen]
 */
export function arrange(figures, parties, chosen) {
  const room = parties.map((party) => [...party]);
  /** @param {Figure} figure @param {number} spot */
  const claim = ({ role }, spot) => {
    const free = room[spot];
    if (!free?.[role]) return false;
    free[role] -= 1;
    return true;
  };
  const singles = figures.filter((figure) => !figure.isPile && figure !== chosen).reverse();
  if (chosen && !chosen.isPile) singles.push(chosen);
  for (const figure of singles.filter((single) => !claim(single, single.counts.indexOf(1)))) {
    const spot = room.findIndex((_, candidate) => claim(figure, candidate));
    recount(
      figure,
      Array.from(room.keys(), (each) => Number(each === spot)),
    );
  }
  for (const pile of figures.filter((figure) => figure.isPile)) {
    recount(
      pile,
      Array.from(parties, (party) => known(party[pile.role])),
    );
  }
}

/** Shows the buttons that `counts` calls for, with a hop from where the figure was. @param {Figure} figure @param {number[]} counts */
function recount(figure, counts) {
  const before = figure.counts;
  const source = figure.buttons.find((_, spot) => known(counts[spot]) < known(before[spot]));
  const target = figure.buttons.find((_, spot) => known(counts[spot]) > known(before[spot]));
  const from = source?.getBoundingClientRect();
  const hadFocus = source === document.activeElement;
  const joinsPile = target?.classList.contains("here");
  figure.counts = counts;
  for (const [spot, button] of figure.buttons.entries()) button.classList.toggle("here", counts[spot] !== 0);
  if (!from || !target) return;
  if (hadFocus && !source?.classList.contains("here")) target.focus({ preventScroll: true });
  if (joinsPile) return animate(target, { scale: [1, 1.15, 1] }, HOP_MS);
  const to = target.getBoundingClientRect();
  const x = from.x - to.x;
  const y = from.y - to.y;
  animate(target, { translate: [`${x}px ${y}px`, `${x / 2}px ${y / 2 - to.height / 2}px`, "0 0"] }, HOP_MS);
}

/** Brings a figure's numbers and spoken names up to date. @param {Baked} baked @param {State} state @param {Figure} figure */
export function label(baked, state, { role, isPile, counts, buttons }) {
  const own = traits(baked, state, role);
  const spoken = [...(hasOar(baked, role) ? ["rows"] : []), ...own.map(([, , text]) => text)];
  for (const [spot, button] of buttons.entries()) {
    const count = isPile ? `${counts[spot]} × ` : "";
    button.ariaLabel = [`${count}${button.title} ${whereText(baked, spot)}`, ...spoken].join(", ");
    if (isPile) showCount(button, known(counts[spot]));
    const tags = own.map(([kind, text]) => element("span", `tag ${kind}`, text));
    known(button.querySelector(".tags")).replaceChildren(...tags);
  }
}
