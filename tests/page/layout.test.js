// What can be seen on a projector and on a phone, either way up.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, cross, message, open, PHONE, PROJECTOR, press, SCREENS, stopClock } from "./browser.js";
import { engine } from "./engines.js";

const EIGHT_PLACES = `seats = 2
  places = ["a", "b", "c", "d", "e", "f", "g", "h"]
  [cast]
  ann = {}
  bob = {}`;

/** The box, words and font size of each match that shows. */
function measure(page, selector) {
  return page
    .locator(selector)
    .filter({ visible: true })
    .evaluateAll((all) =>
      all.map((each) => ({
        ...each.getBoundingClientRect().toJSON(),
        text: each.textContent,
        fontSize: Number.parseFloat(getComputedStyle(each).fontSize),
      })),
    );
}

/** Layouts round to fractions of a pixel. */
const SLACK = 1;

function contains(outer, inner) {
  const margins = [
    inner.left - outer.left,
    outer.right - inner.right,
    inner.top - outer.top,
    outer.bottom - inner.bottom,
  ];
  return Math.min(...margins) >= -SLACK;
}

function overlaps(one, other) {
  const width = Math.min(one.right, other.right) - Math.max(one.left, other.left);
  const height = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
  return Math.min(width, height) > SLACK;
}

/** How far apart two boxes are. */
function gap(one, other) {
  const across = Math.max(0, one.left - other.right, other.left - one.right);
  const down = Math.max(0, one.top - other.bottom, other.top - one.bottom);
  return Math.hypot(across, down);
}

async function assertInSight(page, selector) {
  const { width, height } = page.viewportSize();
  const [scene] = await measure(page, "#scene");
  assert.ok(contains({ left: 0, top: 0, right: width, bottom: height }, scene));
  const boxes = await measure(page, selector);
  assert.notEqual(boxes.length, 0);
  for (const box of boxes) assert.ok(contains(scene, box), `${selector} is out of sight: ${box.text}`);
}

/** The words of names that are cut short or broken over two lines. */
function brokenWords(names) {
  const isBroken = (name, { 0: word, index }) => {
    const range = new Range();
    range.setStart(name.firstChild, index);
    range.setEnd(name.firstChild, index + word.length);
    return range.getClientRects().length > 1 || name.scrollWidth > name.clientWidth;
  };
  return names.flatMap((name) => [...name.textContent.matchAll(/\S+/g)].filter((word) => isBroken(name, word)).flat());
}

for (const [screen, options] of Object.entries(SCREENS)) {
  for (const puzzle of ["family", "island", "four.toml", "six.toml", "cjk.toml", "big.toml", "far.toml"]) {
    test(`on a ${screen}, all of ${puzzle} is in sight, legible and large enough to touch`, async () => {
      const page = await open(puzzle, options);
      await press(page, "h");
      await assertInSight(page, "#boat, .spot, .name, .sign");
      const screenBox = { left: 0, top: 0, right: options.viewport.width, bottom: options.viewport.height };
      for (const target of await measure(page, "main button")) {
        assert.ok(contains(screenBox, target) && Math.min(target.width, target.height) >= 44, target.text);
      }
      const badges = await measure(page, ".portrait > :not(.face), .tags .tag");
      const names = await measure(page, ".name");
      for (const name of names) {
        assert.equal(names.filter((other) => overlaps(other, name)).length, 1, `a name covers ${name.text}`);
        assert.ok(name.fontSize >= 12, `${name.text} is ${name.fontSize} px`);
        assert.ok(!badges.some((badge) => overlaps(badge, name)), `a badge covers ${name.text}`);
      }
    });
  }

  test(`on a ${screen}, names keep their words whole, and stay inside their tokens`, async () => {
    for (const puzzle of ["six.toml", "cjk.toml", "long.toml"]) {
      const page = await open(puzzle, options);
      assert.deepEqual(await page.locator(".figure.here .name").evaluateAll(brokenWords), []);
      const [tokens, letters] = [await measure(page, ".figure .token"), await measure(page, ".figure .token > *")];
      assert.ok(tokens.length >= 4);
      for (const [index, token] of tokens.entries()) assert.ok(contains(token, letters[index]), token.text);
    }
  });

  test(`on a ${screen}, the boat lies beside its own place and bears its name`, async () => {
    const page = await open("four.toml", options);
    for (const place of ["village", "reeds", "rock", "castle"]) {
      const [[hull], [home]] = [await measure(page, "#boat"), await measure(page, ".has-boat")];
      for (const other of await measure(page, ".land:not(.has-boat)"))
        assert.ok(gap(hull, home) < gap(hull, other), place);
      assert.equal(await page.locator("#hull").innerText(), place);
      await press(page, "3 ArrowRight");
    }
  });

  test(`on a ${screen}, eight places can be played with the boat always in sight`, async () => {
    const page = await open(EIGHT_PLACES, options);
    // By keys, since Playwright scrolls to whatever it clicks.
    for (let crossings = 0; crossings < 7; crossings += 1) {
      await assertInSight(page, "#boat, .has-boat .name");
      await press(page, "1 2 ArrowRight");
    }
    await assertInSight(page, "#boat");
    assert.equal(await message(page), "Solved in 7 crossings. No plan is better!");
  });

  test(`on a ${screen}, a load of ten stands on a deck`, async () => {
    const page = await open("big.toml", options);
    await press(page, "2 3 4 5 6 7 8 9 0");
    const [[deck], aboard] = [await measure(page, "#deck"), await measure(page, "#deck .figure")];
    assert.equal(aboard.filter((figure) => contains(deck, figure)).length, 10);
    assert.notEqual(await page.locator("#deck").evaluate((planks) => getComputedStyle(planks).backgroundImage), "none");
  });
}

test("eight places can be played by touch", async () => {
  const page = await open(EIGHT_PLACES, PHONE);
  for (const place of "bcdefgh") await cross(page, ["ann", "bob"], { gesture: engine.tap, to: `${place}$` });
  assert.equal(await message(page), "Solved in 7 crossings. No plan is better!");
});

test("a scene that scrolls keeps up with a boat that sails", async () => {
  const page = await open(EIGHT_PLACES, { ...PHONE, reducedMotion: "no-preference" });
  await stopClock(page);
  await press(page, Array(7).fill("s").join(" "));
  await page.clock.runFor(5_000);
  assert.ok(await page.locator("#scene").evaluate((scene) => scene.scrollTop > 0));
  await assertInSight(page, "#boat");
});

test("on a projector, names and a refusal can be read from the back of the room", async () => {
  for (const puzzle of ["couples:3", "family"]) {
    const page = await open(puzzle, PROJECTOR);
    await press(page, "1 ArrowRight");
    assert.match(await message(page), /^Rule /);
    for (const { text, fontSize } of await measure(page, ".name, #message")) assert.ok(fontSize >= 36, text);
  }
});

test("a couple share a colour and a number, and a son and a daughter do not", async () => {
  const page = await open("couples:3", PROJECTOR);
  const colourOf = (face) => getComputedStyle(face).backgroundColor;
  const colours = new Set();
  for (const number of "123") {
    const [husband, wife] = [button(page, `husband${number} on`), button(page, `wife${number} on`)];
    const colour = await husband.locator(".face").evaluate(colourOf);
    assert.equal(await wife.locator(".face").evaluate(colourOf), colour);
    for (const partner of [husband, wife]) assert.equal(await partner.locator(".team-number").innerText(), number);
    colours.add(colour);
  }
  assert.equal(colours.size, 3);
  assert.equal(await (await open("family")).locator(".in-team").count(), 0);
});

test("a shadow says whose it is", async () => {
  const page = await open("far.toml");
  const awaited = (place) =>
    page.getByRole("group", { name: new RegExp(`^${place}`) }).locator(".shadow .name:visible");
  assert.deepEqual(await awaited("the left bank").allTextContents(), ["Ben", "Fay"]);
  assert.deepEqual(await awaited("island").allTextContents(), ["Cara", "Dev"]);
  await cross(page, ["Cara"], { to: "island" });
  assert.deepEqual(await awaited("island").allTextContents(), ["Dev"]);
});
