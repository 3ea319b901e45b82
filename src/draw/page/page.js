// Starts the game, and joins the mouse and the touch screen to its actions.

/** @import { Baked } from "./baked.js" */
import { Actions } from "./actions.js";
import { byId } from "./dom.js";
import { listenToKeys } from "./keys.js";
import { copyPlan, showPuzzle } from "./panels.js";
import { restore, save, storageKey } from "./saving.js";

const bakedText = byId("baked").textContent;
/** @type {Baked} */
const puzzle = JSON.parse(bakedText);
const savedAs = storageKey(bakedText);
const actions = new Actions(puzzle);

/** @param {() => unknown} action */
function act(action) {
  actions.settle();
  action();
}

/** @param {HTMLElement} target @param {() => unknown} action */
function onClick(target, action, { ignoresDoubleClick = false } = {}) {
  target.addEventListener("click", (event) => {
    event.stopPropagation();
    if (ignoresDoubleClick && event.detail > 1) return;
    if (target.ariaDisabled !== "true") act(action);
  });
}

for (const figure of actions.scene.figures) {
  for (const [spot, button] of figure.buttons.entries()) onClick(button, () => actions.pick(figure, spot));
}
// These take each other's place under the pointer, so a double click's second half would undo its first.
for (const targets of [actions.crossButtons, actions.scene.lands]) {
  for (const [place, target] of targets.entries()) {
    onClick(target, () => actions.cross(place), { ignoresDoubleClick: true });
  }
}
onClick(byId("again"), () => actions.restart(), { ignoresDoubleClick: true });
onClick(byId("undo"), () => actions.undo());
onClick(byId("restart"), () => actions.restart());
onClick(byId("hint"), () => actions.hint());
onClick(byId("step"), () => actions.step());
onClick(byId("copy"), copyPlan);
byId("watch").addEventListener("click", () => {
  if (actions.isWatching) actions.settle();
  else if (byId("watch").ariaDisabled !== "true") act(() => actions.watch());
});

showPuzzle(puzzle);
listenToKeys(actions, act);
restore(actions.game, savedAs);
actions.begin();
actions.scene.fit();

addEventListener("resize", () => actions.scene.fit());
addEventListener("pagehide", () => save(actions.game, savedAs));
// A phone may discard a tab that is out of sight, with no further event.
addEventListener("visibilitychange", () => save(actions.game, savedAs));
