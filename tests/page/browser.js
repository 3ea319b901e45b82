// Writes pages with the `river` that $RIVER names, and plays on them as a person would.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { closeBrowsers, closePages, engine, newPage } from "./engines.js";

export const PROJECTOR = { viewport: { width: 1920, height: 1080 } };
export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
export const PHONE_ON_ITS_SIDE = { ...PHONE, viewport: { width: 667, height: 375 } };
export const SCREENS = { projector: PROJECTOR, phone: PHONE, "phone on its side": PHONE_ON_ITS_SIDE };

/** The keys that take the wolf, the goat and the cabbage across in seven crossings. */
export const BEST_KEYS = "3 ArrowRight ArrowLeft 2 ArrowRight 3 ArrowLeft 4 ArrowRight ArrowLeft 3 ArrowRight";

const scratch = mkdtempSync(join(tmpdir(), "river-page-"));
const complaints = [];

afterEach(async () => {
  await closePages();
  assert.deepEqual(complaints.splice(0), []);
});
after(async () => {
  await closeBrowsers();
  rmSync(scratch, { recursive: true });
});

/** A built-in name stands for itself, a file is one in `puzzles`, and a puzzle's text goes into a file. */
function puzzleArgument(puzzle) {
  if (puzzle.endsWith(".toml")) return fileURLToPath(new URL(`puzzles/${puzzle}`, import.meta.url));
  if (!puzzle.includes("\n")) return puzzle;
  writeFileSync(join(scratch, "puzzle.toml"), puzzle);
  return join(scratch, "puzzle.toml");
}

/** Runs a command of `river` that writes a file, and gives the file's path. */
export function write(command, puzzle, name, flags = []) {
  const file = join(scratch, name);
  execFileSync(process.env.RIVER, [command, puzzleArgument(puzzle), "-o", file, ...flags]);
  return file;
}

export function open(puzzle, { flags, ...options } = {}) {
  return openFile(write("play", puzzle, "page.html", flags), options);
}

/** The test fails if the page logs an error or asks for anything but itself. */
export async function openFile(file, options = {}) {
  const page = await newPage({ reducedMotion: "reduce", offline: true, ...options });
  const url = pathToFileURL(file).href;
  const isOwn = (asked) => asked === url || asked.startsWith("data:");
  page.setDefaultTimeout(60_000);
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  page.on("request", (request) => !isOwn(request.url()) && complaints.push(request.url()));
  await page.goto(url);
  return page;
}

/** A button, found by the name that a screen reader gives it. */
export const button = (page, name) => page.getByRole("button", { name }).first();
export const message = (page) => page.getByRole("status").textContent();
export const plan = (page) => page.locator("#plan").textContent();
export const score = async (page) => (await page.locator("#score").innerText()).replace(/\s+/g, " ");

/** The names of the figures that show in a group: a place, or the boat. */
export function figuresIn(page, name) {
  const figures = page.getByRole("group", { name: new RegExp(`^${name}`) }).getByRole("button");
  return figures.evaluateAll((all) => all.map((figure) => figure.title));
}

/** Boards each name by `gesture`, which is "click" or `engine.tap`, and crosses. */
export async function cross(page, names, { gesture = "click", to = "" } = {}) {
  for (const name of names) {
    await page
      .locator(".has-boat")
      .getByRole("button", { name: new RegExp(`^${name} (on|at) `) })
      .first()
      [gesture]();
  }
  await button(page, new RegExp(`^(Cross to|To) .*${to}`))[gesture]();
}

export async function doubleClick(target) {
  const { x, y, width, height } = await target.boundingBox();
  await engine.doubleClick(target.page(), x + width / 2, y + height / 2);
}

/** Stops the page's timers, so that a test sees the same however busy the machine is. */
export async function stopClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

export async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

/** What `river check` makes of the plan that the Copy button gives. */
export async function checkCopiedPlan(page, puzzle) {
  await engine.allowClipboard(page);
  await button(page, "Copy").click();
  await page.getByText("Your plan is copied").waitFor();
  const input = await page.evaluate(() => navigator.clipboard.readText());
  const check = spawnSync(process.env.RIVER, ["check", puzzleArgument(puzzle), "--json"], { input, encoding: "utf8" });
  assert.equal(check.stderr, "");
  const { legal, complete, optimal } = JSON.parse(check.stdout);
  return { legal, complete, optimal };
}
