// What the page says of the puzzle, and users' text.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { button, checkCopiedPlan, cross, message, open, openFile, plan, press, write } from "./browser.js";

const BEST = { legal: true, complete: true, optimal: true };

test("players are shown no code", async () => {
  const page = await open("family");
  const about = await page.locator("#about").innerText();
  assert.match(about, /the thief has company and no officer/);
  assert.doesNotMatch(about, /not officer and|everyone > 1/);
});

test("the story and each sentence of the statement are shown once, as text", async () => {
  const wording = {
    story: "<b>Once</b> upon a time.",
    statement: ["<i>Two</i> may cross."],
    rules: [
      { because: "the wolf is hungry", sentence: "No wolf is alone with a goat." },
      { because: "the goat eats the cabbage", sentence: "Never that the goat eats the cabbage." },
    ],
  };
  const file = write("play", "wolf-goat-cabbage", "page.html");
  const reword = (baked) => JSON.stringify({ ...JSON.parse(baked), ...wording }).replaceAll("<", "\\u003c");
  writeFileSync(file, readFileSync(file, "utf8").replace(/(?<=id="baked">)[^<]*/, reword));
  const about = await (await openFile(file)).locator("#about").innerText();
  for (const text of [wording.story, ...wording.statement, ...wording.rules.flatMap(Object.values)]) {
    assert.equal(about.split(text).length, 2, text);
  }
});

test("an underscore between letters is a space, except in the plan", async () => {
  const page = await open("long.toml");
  await cross(page, ["Mrs Featherstonehaugh"]);
  assert.doesNotMatch(await page.locator("body").innerText(), /_/);
  await press(page, "Escape s s s s s");
  assert.match(await plan(page), /Mrs_Featherstonehaugh/);
  assert.deepEqual(await checkCopiedPlan(page, "long.toml"), BEST);
  assert.equal(
    await button(await open("actors:2"), "A_1 on")
      .locator(".name")
      .innerText(),
    "A_1",
  );
});

test("no title spoils a copied plan", async () => {
  for (const title of ["Two lines\\n1. ann", "Impossible", "The final answer: ann", "<think> <answer>"]) {
    const puzzle = `title = "${title}"\nseats = 2\n[cast]\nann = {}\nbob = {}`;
    const page = await open(puzzle);
    await cross(page, ["ann", "bob"]);
    assert.deepEqual(await checkCopiedPlan(page, puzzle), BEST, title);
  }
});

test("users' words stay text", async () => {
  const words = `</script><img src=x onerror="throw 1"><!-- /*SCRIPT*/ &amp;`;
  const page = await open(`title = '${words}'
    seats = 2
    [cast]
    ann = { icon = "<b>" }
    bob = { symbol = "B" }
    [[rule]]
    never = "ann and not bob"
    because = '${words}'`);
  await cross(page, ["ann"]);
  assert.equal(await message(page), `Rule 1, in the boat: ${words}`);
  assert.equal(await page.title(), words);
  assert.equal(await page.getByRole("heading", { level: 1 }).textContent(), words);
  assert.equal(await button(page, "ann in").locator(".face").textContent(), "<b>");
  assert.equal(await button(page, "bob on").locator(".face").textContent(), "B");
  assert.equal(await page.locator("img, .face b").count(), 0);
});
