// What the page says.

/** @import { Baked, Party, Refusal } from "./baked.js" */
/** @import { Game, Move } from "./game.js" */
import { known } from "./dom.js";

/** @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** A number short enough for a badge. @param {number} number */
export function brief(number) {
  return number < 100_000 ? `${number}` : number.toLocaleString("en", { notation: "compact" });
}

/** @param {string[]} items */
export function listed(items) {
  return new Intl.ListFormat("en-GB").format(items);
}

/** @param {Baked} baked */
export function isTimed(baked) {
  return baked.roles.some((role) => role.time !== 1);
}

/** @param {Baked} baked @param {number} place */
function placeText(baked, place) {
  return known(baked.places[place]).phrase;
}

/** At a place, or else in the boat. @param {Baked} baked @param {number | null} place */
export function whereText(baked, place) {
  return (place !== null && baked.places[place]?.at) || "in the boat";
}

/** @param {Baked} baked @param {Party} party @param {"name" | "spelling"} word @param {string} times */
function members(baked, party, word, times) {
  return baked.roles.flatMap((role, index) => {
    const count = party[index];
    return count ? [count > 1 ? `${count}${times}${role[word]}` : role[word]] : [];
  });
}

/** @param {Baked} baked @param {Party} party */
export function partyText(baked, party) {
  return listed(members(baked, party, "name", " × ")) || "nobody";
}

/** The seats are there because `--seats` changes a puzzle and not its title. @param {Baked} baked */
function planHeading({ title, seats }) {
  // Even in a comment, `<answer>` or `\boxed{}` would tell `river check` to look there for the plan.
  const oneLine = title.replace(/[\s\p{Cc}<>\\]+/gu, " ").trim();
  return `# Puzzle: ${oneLine}${seats === null ? "" : `, with ${counted(seats, "seat")}`}\n`;
}

/** The plan so far, as `river check` reads it. @param {Game} game */
export function planText({ baked, moves }) {
  const lines = moves.map(({ load, to }, index) => {
    const destination = baked.places.length > 2 ? ` to ${baked.places[to.boat]?.spelling}` : "";
    return `${index + 1}. ${members(baked, load.party, "spelling", "*").join(" + ")}${destination}\n`;
  });
  return lines.length ? planHeading(baked) + lines.join("") : "";
}

/** @param {Baked} baked @param {Refusal} refusal */
export function refusalText(baked, refusal) {
  if ("text" in refusal) return `Not allowed: ${refusal.text}.`;
  return `Rule ${refusal.rule + 1}, ${whereText(baked, refusal.place)}: ${baked.rules[refusal.rule]?.because}`;
}

/** @param {Game} game */
export function loadText({ baked, load }) {
  return `In the boat: ${partyText(baked, load.party)}.`;
}

/** @param {Game} game */
export function boatText({ baked, state }) {
  return `The boat is ${whereText(baked, state.boat)}.`;
}

/** For when the player asks for a place out of reach. @param {Game} game */
export function reachText(game) {
  const places = game.destinations.map((place) => placeText(game.baked, place));
  const routes = places.length ? `It can go only to ${places.join(" or ")}.` : "No route leads from there.";
  return `${boatText(game)} ${routes}`;
}

/** @param {Baked} baked @param {Move} move */
export function moveText(baked, { load, to }) {
  return `${partyText(baked, load.party)} to ${placeText(baked, to.boat)}`;
}

/** @param {Baked} baked @param {number} time */
function lengthText(baked, time) {
  return isTimed(baked) ? `time ${time}` : counted(time, "crossing");
}

/** @param {Game} game */
function winText({ baked, start, time, wasHelped }) {
  const solved = `Solved in ${lengthText(baked, time)}`;
  if (!baked.hasAnswers) return `${solved}.`;
  if (wasHelped) return `${solved}, with help. Can you do it alone?`;
  return `${solved}. ${time === start.timeLeft ? "No plan is better!" : `Can you do it in ${start.timeLeft}?`}`;
}

/** How the game stands: won, under way or about to start. @param {Game} game */
export function statusText(game) {
  const { baked, moves, isWon } = game;
  const last = moves.at(-1);
  if (isWon) return winText(game);
  if (last) return `Crossing ${moves.length}: ${moveText(baked, last)}.`;
  return `${baked.goal} Pick who boards, then cross.`;
}

/** The stars for a win, and a word. Without answers, stars would tell whether a plan is the best. @param {Game} game */
export function prize({ baked, start, time, wasHelped }) {
  if (!baked.hasAnswers) return { stars: "", praise: "Solved!" };
  if (wasHelped) return { stars: "☆☆☆", praise: "Solved with help" };
  return time === start.timeLeft ? { stars: "★★★", praise: "Perfect!" } : { stars: "★★☆", praise: "Solved!" };
}

/** For when the best load has just boarded. @param {Game} game @param {number} to */
export function hintText({ baked, load, state }, to) {
  const rest = lengthText(baked, known(state.timeLeft));
  return `Take ${partyText(baked, load.party)} to ${placeText(baked, to)}. From here you can finish in ${rest}.`;
}

/** For when there is no best crossing to give. @param {Game} game */
export function noWayText({ baked, moves }) {
  if (baked.noPlan !== undefined) return `This puzzle cannot be solved: ${baked.noPlan}`;
  const tooMany = moves.filter((move) => move.to.timeLeft === undefined).length;
  return `There is no way to finish from here. Undo ${counted(tooMany, "crossing")}.`;
}
