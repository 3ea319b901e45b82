// Keeps a game through a reload. It is kept for this tab only, so the next player to open the page starts afresh.

/** @import { Game } from "./game.js" */

/** Pages share their storage, and a file may be rewritten, so a game is filed under a hash of its data. @param {string} data */
export function storageKey(data) {
  let hash = 0;
  for (let index = 0; index < data.length; index += 1) hash = (Math.imul(hash, 31) + data.charCodeAt(index)) | 0;
  return `river-crossing ${hash}`;
}

/** @param {Game} game @param {string} key */
export function save(game, key) {
  try {
    sessionStorage.setItem(key, JSON.stringify(game.progress));
  } catch {
    // A sandboxed frame has no storage. The game goes on without it.
  }
}

/** @param {Game} game @param {string} key */
export function restore(game, key) {
  try {
    const saved = sessionStorage.getItem(key);
    if (saved !== null) game.progress = JSON.parse(saved);
  } catch {
    // As in `save`.
  }
}
