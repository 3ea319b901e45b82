// Double clicks, held keys, reloads, and asking for what cannot be done.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  BEST_KEYS,
  button,
  cross,
  doubleClick,
  figuresIn,
  message,
  open,
  PHONE,
  press,
  score,
  stopClock,
  write,
} from "./browser.js";

const WON = "Solved in 7 crossings. No plan is better!";

async function holdEnter(target) {
  const { keyboard } = target.page();
  await target.focus();
  for (let repeats = 0; repeats < 4; repeats += 1) await keyboard.down("Enter");
  await keyboard.up("Enter");
}

for (const [name, gesture] of Object.entries({ "a double click": doubleClick, "holding Enter": holdEnter })) {
  test(`${name} crosses once, and leaves the win in sight`, async () => {
    const page = await open("wolf-goat-cabbage");
    await press(page, "3");
    await gesture(button(page, "Cross to"));
    assert.equal(await score(page), "1 crossing 7 best");
    await press(page, "ArrowLeft 2 ArrowRight 3 ArrowLeft 4 ArrowRight ArrowLeft 3");
    await gesture(button(page, "Cross to"));
    assert.equal(await message(page), WON);
    assert.equal(await page.locator("#prize").isVisible(), true);
  });
}

test("undo takes the prize away at once", async () => {
  const page = await open("wolf-goat-cabbage", { reducedMotion: "no-preference" });
  await stopClock(page);
  await press(page, BEST_KEYS);
  await page.clock.runFor(5_000);
  await page.locator("#prize").waitFor();
  await press(page, "u");
  assert.equal(await page.locator("#prize").evaluate((prize) => prize.checkVisibility()), false);
  assert.equal(await page.locator("#confetti i").count(), 0);
});

test("a reload keeps the crossings, the load, and that there was help", async () => {
  const page = await open("wolf-goat-cabbage");
  await press(page, "s ArrowLeft 2");
  await page.reload();
  assert.equal(await score(page), "2 crossings 7 best");
  assert.deepEqual(await figuresIn(page, "the boat"), ["man", "wolf"]);
  await press(page, "ArrowRight 3 ArrowLeft 4 ArrowRight ArrowLeft 3 ArrowRight");
  await page.reload();
  assert.equal(await message(page), "Solved in 7 crossings, with help. Can you do it alone?");
});

test("a page that is rewritten with another puzzle starts afresh", async () => {
  const page = await open("wolf-goat-cabbage");
  await press(page, "s s");
  write("play", "missionaries", "page.html");
  await page.reload();
  assert.equal(await score(page), "0 crossings 11 best");
});

test("a page with no storage can be played", async () => {
  const page = await open("wolf-goat-cabbage");
  await page.addInitScript(() => delete window.sessionStorage);
  await page.reload();
  await press(page, "s");
  await page.reload();
  await press(page, BEST_KEYS);
  assert.equal(await message(page), WON);
});

test("a place out of reach says where the boat can go", async () => {
  const page = await open("four.toml");
  await page.getByRole("heading", { name: "castle" }).click();
  assert.equal(await message(page), "The boat is at village. It can go only to reeds.");
  await press(page, "3 ArrowLeft");
  assert.equal(await message(page), "The boat is at village. It can go only to reeds.");
  await cross(page, []);
  await page.getByRole("heading", { name: "castle" }).click();
  assert.equal(await message(page), "The boat is at reeds. It can go only to village or rock.");
});

test("a pile's key boards until the boat is full, and then lands them", async () => {
  const page = await open("missionaries:7,0");
  await press(page, "1 1");
  assert.equal(await message(page), "In the boat: 2 × missionary.");
  await press(page, "1");
  assert.equal(await message(page), "In the boat: nobody.");
});

test("on an upright screen the down and up arrows cross", async () => {
  const page = await open("wolf-goat-cabbage", PHONE);
  await press(page, "3 ArrowDown ArrowUp");
  assert.equal(await message(page), "Crossing 2: man to the left bank.");
});

test("no key on a figure contradicts the number in its name", async () => {
  const badges = (all) => all.map((portrait) => portrait.dataset.key);
  const keysShown = (page) => page.locator(".has-boat .figure .portrait").evaluateAll(badges);
  const couples = await open("couples:3");
  await press(couples, "d e");
  assert.deepEqual(await figuresIn(couples, "the boat"), ["husband2", "wife2"]);
  await press(couples, "Escape");
  assert.deepEqual(await keysShown(couples), [..."ABDEFG"]);
  const torch = await open("torch");
  await press(torch, "Escape");
  assert.deepEqual(await keysShown(torch), [..."1234"]);
});
