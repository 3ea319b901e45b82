// Whole games, by mouse, touch and keyboard.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, checkCopiedPlan, cross, figuresIn, message, open, PHONE, plan, press, score } from "./browser.js";
import { engine } from "./engines.js";

const BEST = { legal: true, complete: true, optimal: true };

test("the wolf, the goat and the cabbage cross by mouse, faster than the animation", async () => {
  const page = await open("wolf-goat-cabbage", { reducedMotion: "no-preference" });
  assert.deepEqual(await figuresIn(page, "the boat"), ["man"]);
  await cross(page, ["goat"]);
  await cross(page, []);
  for (const load of [["wolf"], ["goat"], ["cabbage"], [], ["goat"]]) await cross(page, load);
  assert.equal(await message(page), "Solved in 7 crossings. No plan is better!");
  await page.getByText("Perfect!").waitFor();
  assert.deepEqual(await figuresIn(page, "the right bank"), ["man", "wolf", "goat", "cabbage"]);
  assert.deepEqual(await checkCopiedPlan(page, "wolf-goat-cabbage"), BEST);
  await button(page, "Play again").click();
  assert.equal(await score(page), "0 crossings 7 best");
});

test("the missionaries cross by touch", async () => {
  const page = await open("missionaries", PHONE);
  for (const load of "CC C CC C MM MC MM C CC C CC".split(" ")) {
    const names = [...load].map((letter) => (letter === "M" ? "missionary" : "cannibal"));
    await cross(page, names, { gesture: engine.tap });
  }
  assert.equal(await message(page), "Solved in 11 crossings. No plan is better!");
  assert.match(await plan(page), /^# Puzzle: Missionaries .*\n1\. 2\*cannibal\n2\. cannibal\n/);
  assert.deepEqual(await checkCopiedPlan(page, "missionaries"), BEST);
});

test("the walkers cross by shortcut keys, in more than the least time", async () => {
  const page = await open("torch");
  await press(page, "1 4 ArrowRight 1 ArrowLeft 1 3 ArrowRight 1 ArrowLeft 2 Escape 1 2 ArrowRight");
  assert.equal(await message(page), "Solved in time 19. Can you do it in 17?");
  assert.equal(await score(page), "19 time 17 best");
  assert.deepEqual(await checkCopiedPlan(page, "torch"), { ...BEST, optimal: false });
});

test("the focus follows a figure aboard, and stays on the button that crosses", async () => {
  const page = await open("wolf-goat-cabbage");
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  await press(page, "Tab Tab Enter");
  assert.equal(await focused(), "goat in the boat");
  await press(page, "Tab Enter");
  assert.equal(await focused(), "Cross to the left bank");
  await press(page, "Space");
  assert.deepEqual(await figuresIn(page, "the right bank"), ["goat"]);
  assert.equal(await score(page), "2 crossings 7 best");
});

test("of several alike, the one who is picked moves", async () => {
  const page = await open("missionaries");
  const second = page.locator(".has-boat .figure").nth(1);
  await second.click();
  assert.equal(await second.isVisible(), false);
  await cross(page, ["cannibal"]);
  assert.equal(await page.locator(".has-boat .figure").nth(1).isVisible(), true);
});

test("a crowd is one figure with a number, and the boat goes by weight", async () => {
  const soldiers = `max_weight = 2
    boat = { to = "left" }
    [cast]
    soldier = { count = 25, weight = 2 }
    boy = { count = 2, weight = 1, to = "left" }`;
  const page = await open(soldiers);
  await button(page, "25 × soldier on the left bank, weight 2").click();
  await button(page, "24 × soldier on the left bank").click();
  assert.match(await message(page), /too heavy/);
  assert.equal(await page.locator("#hull").innerText(), "2 / 2");
  await button(page, "1 × soldier in the boat").click();
  assert.deepEqual(await figuresIn(page, "the boat"), []);
  await press(page, Array(100).fill("s").join(" "));
  assert.equal(await message(page), "Solved in 100 crossings, with help. Can you do it alone?");
  assert.deepEqual(await checkCopiedPlan(page, soldiers), BEST);
});

test("from an island the player chooses where to go", async () => {
  const page = await open("island");
  assert.equal(await page.locator(".cross:visible").count(), 1);
  await cross(page, ["wife1", "wife2"], { to: "island" });
  assert.equal(await page.locator(".cross:visible").count(), 2);
  await button(page, "wife2 at island").click();
  await page.getByRole("heading", { name: "left" }).click();
  const heading = "# Puzzle: Jealous couples (4) and an island, with 2 seats";
  assert.equal(await plan(page), `${heading}\n1. wife1 + wife2 to island\n2. wife2 to left\n`);
  await press(page, Array(24).fill("s").join(" "));
  assert.equal(await message(page), "Solved in 26 crossings, with help. Can you do it alone?");
  assert.deepEqual(await checkCopiedPlan(page, "island"), BEST);
});

test("what a puzzle remembers is shown", async () => {
  const page = await open(`seats = 2
    cycle = 3
    [cast]
    ann = { trips = 1, weight = 1 }
    bob = { weight = 2 }
    cal = { weight = 3 }
    [[rule]]
    never = "previous.weight > 3 and phase == 2"
    where = "boat"`);
  const memory = () => page.locator("#memory li").allTextContents();
  assert.deepEqual(await memory(), ["Next: phase 1 of 3", "Previous load: nobody"]);
  await cross(page, ["ann", "bob"]);
  assert.deepEqual(await memory(), ["Next: phase 2 of 3", "Previous load: ann and bob, weight 3"]);
  await button(page, "ann on the right bank, weight 1, 0 trips left").click();
  await cross(page, []);
  assert.match(await message(page), /^Not allowed: ann /);
});
