// Accessibility, motion and pictures.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { open, openFile, PHONE, PROJECTOR, press, write } from "./browser.js";

for (const [screen, options] of Object.entries({ projector: PROJECTOR, phone: PHONE })) {
  for (const colorScheme of ["light", "dark"]) {
    test(`on a ${screen} in ${colorScheme}, axe finds no fault`, async () => {
      const page = await open("family", { ...options, colorScheme });
      assert.ok(await page.evaluate((scheme) => matchMedia(`(prefers-color-scheme: ${scheme})`).matches, colorScheme));
      await press(page, "s s 1 ArrowRight");
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => axe.run());
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        [],
      );
    });
  }
}

test("nothing moves for a player who asks for less motion", async () => {
  for (const reducedMotion of ["reduce", "no-preference"]) {
    const page = await open("wolf-goat-cabbage", { reducedMotion });
    await press(page, "s s s s s s s");
    assert.equal(await page.evaluate(() => document.getAnimations().length === 0), reducedMotion === "reduce");
  }
});

test("a browser shows a storyboard's emoji, and not the counters that stand in for them", async () => {
  const page = await openFile(write("solve", "missionaries", "storyboard.svg"));
  const drawn = (all) => all.filter((each) => each.getBoundingClientRect().width > 0).length;
  assert.equal(await page.locator("text", { hasText: "😇" }).evaluateAll(drawn), 3 * 13);
  assert.equal(await page.locator("switch rect").evaluateAll(drawn), 0);
});
