// Refusals, undo, hints and watching.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  BEST_KEYS,
  button,
  checkCopiedPlan,
  cross,
  figuresIn,
  message,
  open,
  press,
  score,
  stopClock,
} from "./browser.js";

test("a refused crossing says which rule and where, and changes nothing", async () => {
  const page = await open("wolf-goat-cabbage");
  await cross(page, ["wolf"]);
  assert.equal(await message(page), "Rule 2, on the left bank: the goat eats the cabbage");
  assert.match(await page.locator("#rules .blamed").textContent(), /^the goat eats the cabbage/);
  assert.equal(await page.locator(".land.blamed").getAttribute("aria-label"), "the left bank");
  assert.deepEqual(await page.locator(".figure.blamed:visible .name").allTextContents(), ["goat", "cabbage"]);
  assert.equal(await score(page), "0 crossings 7 best");

  await button(page, "goat on").click();
  assert.match(await message(page), /the boat seats 2/);
  await button(page, "man in the boat").click();
  assert.equal(await page.locator(".blamed").count(), 0);
  await cross(page, []);
  assert.match(await message(page), /nobody rows/);
});

test("nobody boards from the far bank", async () => {
  const page = await open("wolf-goat-cabbage");
  await cross(page, ["goat"]);
  await button(page, "wolf on").click();
  assert.equal(await message(page), "The boat is on the right bank.");
  assert.deepEqual(await figuresIn(page, "the boat"), ["man"]);
});

test("undo takes back a crossing, or a restart", async () => {
  const page = await open("wolf-goat-cabbage");
  assert.equal(await button(page, "Undo").isDisabled(), true);
  await press(page, "s s s");
  await button(page, "Undo").click();
  assert.deepEqual(await figuresIn(page, "the right bank"), ["goat"]);
  assert.equal(await score(page), "2 crossings 7 best");
  await button(page, "Restart").click();
  assert.deepEqual(await figuresIn(page, "the left bank"), ["wolf", "goat", "cabbage"]);
  await button(page, "Undo").click();
  assert.equal(await score(page), "2 crossings 7 best");
});

test("a hint boards the best load, and leaves the crossing to the player", async () => {
  const page = await open("wolf-goat-cabbage");
  await button(page, "Hint").click();
  assert.equal(await message(page), "Take man and goat to the right bank. From here you can finish in 7 crossings.");
  assert.deepEqual(await figuresIn(page, "the boat"), ["man", "goat"]);
  assert.equal(await score(page), "0 crossings 7 best");
});

test("the best plan runs from wherever the player is, and can be paused", async () => {
  const page = await open("wolf-goat-cabbage", { reducedMotion: "no-preference" });
  await stopClock(page);
  await press(page, "3 ArrowRight 3 ArrowLeft w");
  await page.clock.runFor(2_000);
  await press(page, "w");
  await page.clock.runFor(60_000);
  assert.equal(await score(page), "4 crossings 7 best");
  await press(page, "w");
  await page.clock.runFor(60_000);
  assert.equal(await message(page), "Solved in 9 crossings, with help. Can you do it alone?");
  assert.equal(await button(page, "Watch").getAttribute("aria-pressed"), "false");
});

test("an impossible puzzle can be explored, and says so when asked", async () => {
  const page = await open("missionaries:4,4");
  await cross(page, ["cannibal", "cannibal"]);
  assert.equal(await score(page), "1 crossing ? best");
  assert.doesNotMatch(await page.locator("body").innerText(), /cannot be solved/);
  for (const name of ["Hint", "Step", "Watch"]) {
    await button(page, name).click();
    assert.match(await message(page), /^This puzzle cannot be solved: /);
  }
});

test("at a dead end, the hint is how far to go back", async () => {
  const page = await open("seats = 2\n[cast]\nann = { trips = 1 }\nbob = { trips = 1 }\ncal = { trips = 3 }");
  await cross(page, ["ann", "bob"]);
  await button(page, "Hint").click();
  assert.equal(await message(page), "There is no way to finish from here. Undo 1 crossing.");
});

test("without a clipboard, the plan is selected", async () => {
  const page = await open("wolf-goat-cabbage");
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await press(page, "s c");
  const selected = await page.evaluate(() => getSelection().toString().trim());
  assert.equal(selected, "# Puzzle: Wolf, goat and cabbage, with 2 seats\n1. man + goat");
});

test("only a plan of the player's own earns stars", async () => {
  const page = await open("wolf-goat-cabbage");
  const stars = () => page.locator("#stars").innerText();
  await stopClock(page);
  await press(page, "w");
  await page.clock.runFor(60_000);
  assert.equal(await stars(), "☆☆☆");
  await press(page, "u 3 ArrowRight");
  assert.equal(await stars(), "☆☆☆");
  await press(page, `r ${BEST_KEYS.replace("3", "h")}`);
  assert.equal(await stars(), "☆☆☆");
  await press(page, `r ${BEST_KEYS}`);
  assert.equal(await stars(), "★★★");
});

test("a page without answers gives no help and no best score, and can be won", async () => {
  const page = await open("wolf-goat-cabbage", { flags: ["--no-answers"] });
  const greeting = await message(page);
  await press(page, "h s w");
  assert.equal(await message(page), greeting);
  assert.equal(await score(page), "0 crossings");
  await cross(page, ["wolf"]);
  assert.equal(await message(page), "Rule 2, on the left bank: the goat eats the cabbage");
  await press(page, `Escape ${BEST_KEYS}`);
  assert.equal(await message(page), "Solved in 7 crossings.");
  assert.doesNotMatch(await page.locator("body").innerText(), /hint|step|watch|best|perfect|★/i);
  assert.deepEqual(await checkCopiedPlan(page, "wolf-goat-cabbage"), { legal: true, complete: true, optimal: true });
});
