// What a role looks like: its face and its name, in its own colour or its team's.

/** @import { Baked, Role } from "./baked.js" */
import { element, known, setStyle } from "./dom.js";

/** Blue, brown, purple, green, pink, teal and red. Red comes last, since it also marks those to blame. */
const HUES = [258, 65, 310, 145, 355, 200, 28];
const MOST_INITIALS = 2;

/** @param {string} text */
function lettersOf(text) {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/** The number that a name ends in, or "". @param {string} name */
export function finalNumber(name) {
  return name.match(/\d+$/)?.[0] ?? "";
}

/** What stands for a role with no icon. A name would not fit, so that gives its initials. @param {Role} role */
function monogram({ name, symbol }) {
  if (symbol !== name || lettersOf(name).length <= MOST_INITIALS) return symbol;
  const initials = name.split(" ").map((word) => lettersOf(word)[0]);
  return initials.slice(0, MOST_INITIALS).join("") + finalNumber(name);
}

/** @param {Role} role */
function makeFace(role) {
  const text = role.icon ?? monogram(role);
  const letters = lettersOf(text).length;
  const isPicture = role.icon !== null && letters === 1;
  const face = element("span", isPicture ? "face" : "face token", element("span", "", text));
  setStyle(face, { letters });
  return face;
}

/** @param {Baked} baked @param {Role} role */
function hueOf({ roles }, role) {
  const wearers = [...new Set(roles.map((each) => each.team ?? each))];
  return known(HUES[wearers.indexOf(role.team ?? role) % HUES.length]);
}

/** Gives a figure or a shadow its face and name. @param {HTMLElement} target @param {Baked} baked @param {number} index */
export function dress(target, baked, index) {
  const role = known(baked.roles[index]);
  const portrait = element("span", "portrait", makeFace(role), element("span", "count"));
  if (role.team !== null) portrait.append(element("span", "team-number", role.team));
  portrait.ariaHidden = "true";
  target.append(portrait, element("span", "name", role.name));
  target.classList.toggle("in-team", role.team !== null);
  setStyle(target, { hue: hueOf(baked, role) });
}
