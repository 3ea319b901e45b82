// Everything round the scene: the rules, the score, what the puzzle remembers, and the plan so far.

/** @import { Baked } from "./baked.js" */
/** @import { Game } from "./game.js" */
import { byId, element, known, setStyle } from "./dom.js";
import { isTimed, partyText, planText, prize } from "./words.js";

/** What the figures' badges mean, each with the class of its picture. @param {Baked} baked @returns {[string, string][]} */
function badges(baked) {
  const { roles } = baked;
  /** @type {[boolean, string, string][]} */
  const all = [
    [roles.some((role) => !role.rows), "oar", "can row"],
    [roles.some((role) => role.weight !== null), "weight", "weight"],
    [isTimed(baked), "clock", "time to cross"],
    [roles.some((role) => role.trips !== null), "trips", "trips left"],
  ];
  return all.filter(([applies]) => applies).map(([, kind, text]) => [kind, text]);
}

/** @param {Baked} baked */
export function showPuzzle(baked) {
  const { title, story, statement, rules } = baked;
  document.title = title;
  byId("title").textContent = title;
  byId("story").textContent = story;
  byId("goal").textContent = baked.goal;
  byId("statement").append(...statement.map((text) => element("li", "", text)));
  byId("badges").append(...badges(baked).map(([kind, text]) => element("li", `tag ${kind}`, text)));
  for (const { because, sentence } of rules) {
    const [lead, detail] = sentence.includes(because) ? [sentence, ""] : [because, sentence];
    byId("rules").append(element("li", "", element("span", "", lead), element("small", "", detail)));
  }
  byId("rules-section").hidden = rules.length === 0;
  for (const answer of document.querySelectorAll(".answer")) answer.toggleAttribute("hidden", !baked.hasAnswers);
}

/** @param {Game} game */
export function showProgress(game) {
  const { baked, state, start, time } = game;
  byId("so-far").textContent = `${time}`;
  byId("measure").textContent = isTimed(baked) ? "time" : `crossing${time === 1 ? "" : "s"}`;
  // That a puzzle has no plan is told only to a player who asks.
  byId("optimum").textContent = `${start.timeLeft ?? "?"}`;
  setStyle(byId("score"), { used: start.timeLeft ? Math.min(time / start.timeLeft, 1) : 0 });
  byId("score").classList.toggle("over", time > (start.timeLeft ?? Number.POSITIVE_INFINITY));

  const { stars, praise } = prize(game);
  byId("stars").textContent = stars;
  byId("praise").textContent = praise;

  const memory = [];
  if (baked.cycle !== null) memory.push(`Next: phase ${state.phase} of ${baked.cycle}`);
  if (state.previous !== undefined) {
    const load = known(baked.loads[state.previous]);
    const weight = load.weight ? `, weight ${load.weight}` : "";
    memory.push(`Previous load: ${partyText(baked, load.party)}${weight}`);
  }
  byId("memory").replaceChildren(...memory.map((text) => element("li", "", text)));

  const plan = byId("plan");
  const text = planText(game);
  if (plan.textContent === text) return;
  plan.textContent = text;
  plan.scrollTop = plan.scrollHeight;
}

/** Shows a message, which screen readers read out. @param {string} text @param {"" | "refused" | "hint" | "won"} [mood] */
export function say(text, mood = "") {
  byId("message").textContent = text;
  byId("message").className = mood;
}

export async function copyPlan() {
  try {
    await navigator.clipboard.writeText(byId("plan").textContent);
    say("Your plan is copied, in a form that “river check” reads.");
  } catch {
    // A page served without HTTPS, or inside a frame, has no clipboard.
    getSelection()?.selectAllChildren(byId("plan"));
    say("Your plan is selected, ready for you to copy.");
  }
}
