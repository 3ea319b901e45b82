// Fits the scene to the screen.

import { byId, setStyle } from "./dom.js";

const FIGURE_PIXELS = { most: 168, least: 36 };
/** The parts of the width that the river may take, in order of preference. Islands add to them. */
const RIVER_SHARES = [0.42, 0.55, 0.3];
const MOST_ABREAST = 4;

/**
 * Picks the largest figures with which everything is in sight. Past the smallest, the scene scrolls.
 * @param {HTMLElement[]} spots each figure's room ashore
 * @param {number} seats the most figures that can be aboard
 */
export function fitScene(spots, seats) {
  byId("boat").classList.toggle("ferry", seats > MOST_ABREAST);
  let { least, most } = FIGURE_PIXELS;
  while (least < most) {
    const pixels = Math.ceil((least + most) / 2);
    if (tryFigures(pixels, spots, seats)) least = pixels;
    else most = pixels - 1;
  }
  tryFigures(least, spots, seats);
}

/**
 * Lays the scene out with figures of this size, and says whether it fits.
 * @param {number} pixels
 * @param {HTMLElement[]} spots
 * @param {number} seats
 */
function tryFigures(pixels, spots, seats) {
  const scene = byId("scene");
  setStyle(scene, { pixels });
  fitDeck(spots, seats);
  for (const share of RIVER_SHARES) {
    setStyle(scene, { share });
    if (scene.scrollHeight <= scene.clientHeight && scene.scrollWidth <= scene.clientWidth) return true;
  }
  return false;
}

/** Makes room aboard for the widest and tallest figures. @param {HTMLElement[]} spots @param {number} seats */
function fitDeck(spots, seats) {
  const sizes = spots.map((spot) => spot.getBoundingClientRect());
  const widths = sizes.map(({ width }) => Math.ceil(width)).sort((one, other) => other - one);
  const widestRow = widths.slice(0, Math.min(seats, MOST_ABREAST));
  const rowHeight = Math.max(...sizes.map(({ height }) => height));
  setStyle(byId("scene"), {
    "deck-width": widestRow.reduce((sum, width) => sum + width, 0),
    "deck-height": rowHeight * Math.ceil(seats / MOST_ABREAST),
  });
}

/**
 * Scrolls the scene just far enough to show `target`. Unlike `scrollIntoView`, it leaves the page where it is.
 * @param {HTMLElement} target
 */
export function reveal(target) {
  const view = byId("scene").getBoundingClientRect();
  const box = target.getBoundingClientRect();
  const across = Math.min(box.left - view.left, 0) + Math.max(box.right - view.right, 0);
  const down = Math.min(box.top - view.top, 0) + Math.max(box.bottom - view.bottom, 0);
  byId("scene").scrollBy(across, down);
}
