// The keyboard.

/** @import { Actions } from "./actions.js" */
import { byId, known } from "./dom.js";
import { finalNumber } from "./faces.js";

const DIGITS = [..."1234567890"];
/** Those that no tool uses. */
const LETTERS = [..."ABDEFGIJKLMNOPQTVXYZ"];

/** The keys to show on the figures. A "3" on `husband2` would mislead, so such a cast has letters. @param {Actions} actions */
function figureKeys({ baked, scene }) {
  const numbers = scene.figures.map(({ role }) => finalNumber(known(baked.roles[role]).name));
  const digitsMislead = numbers.some((number, index) => number !== "" && number !== `${index + 1}`);
  return (digitsMislead ? LETTERS : DIGITS).slice(0, numbers.length);
}

/** @param {HTMLElement[]} buttons @param {string} key */
function showKey(buttons, key) {
  for (const button of buttons) {
    button.setAttribute("aria-keyshortcuts", key);
    known(button.querySelector(".portrait")).setAttribute("data-key", key);
  }
}

/** The arrow that a key stands for. Up and down are left to scroll, unless the boat goes that way. @param {KeyboardEvent} event */
function keyName({ key, target }) {
  const isReading = target instanceof Node && byId("about").contains(target);
  const isUpright = matchMedia("(orientation: portrait)").matches;
  if (isUpright && !isReading && key === "ArrowUp") return "arrowleft";
  if (isUpright && !isReading && key === "ArrowDown") return "arrowright";
  return key.toLowerCase();
}

/** @param {Actions} actions @param {(action: () => unknown) => void} act */
export function listenToKeys(actions, act) {
  /** @type {Map<string, () => unknown>} */
  const keys = new Map([
    ["arrowleft", () => act(() => actions.crossToward(-1))],
    ["arrowright", () => act(() => actions.crossToward(1))],
    ["escape", () => act(() => actions.emptyBoat())],
  ]);
  for (const button of document.querySelectorAll("button")) {
    const key = button.getAttribute("aria-keyshortcuts");
    if (key) keys.set(key.toLowerCase(), () => button.click());
  }
  const shown = figureKeys(actions);
  for (const [index, figure] of actions.scene.figures.entries()) {
    for (const key of [DIGITS[index], shown[index]]) {
      if (key) keys.set(key.toLowerCase(), () => act(() => actions.pickByKey(figure)));
    }
    if (shown[index]) showKey(figure.buttons, shown[index]);
  }
  byId("figure-keys").textContent = `${shown[0]}–${shown.at(-1)}`;

  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    document.body.classList.add("uses-keys");
    const action = keys.get(keyName(event));
    // A key that is held down acts once, or Enter would cross back and forth and dismiss the win.
    if (action || (event.repeat && event.key === "Enter")) event.preventDefault();
    if (!event.repeat) action?.();
  });
}
