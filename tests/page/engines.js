// Starts the browser that $RIVER_BROWSER names, from PATH, and hides how Chromium and Firefox differ.

import { execFileSync } from "node:child_process";
import { chromium, firefox } from "playwright-core";

const onPath = (script) => execFileSync("sh", ["-c", script], { encoding: "utf8" }).trim();

const CHROMIUM = {
  tap: "tap",

  /** Chromium sets the media for each page, so one browser does for all. */
  settingsFor: () => ({}),

  launch: () =>
    chromium.launch({ executablePath: onPath("command -v chromium"), args: ["--disable-gpu", "--disable-quic"] }),

  allowClipboard: (page) => page.context().grantPermissions(["clipboard-read", "clipboard-write"]),

  doubleClick: (page, x, y) => page.mouse.dblclick(x, y),
};

/** Stock Firefox, over WebDriver BiDi. Playwright cannot yet tap, double click or set the media through that. */
const FIREFOX = {
  tap: "click",

  settingsFor: ({ reducedMotion, colorScheme }) => ({
    "ui.prefersReducedMotion": Number(reducedMotion === "reduce"),
    "ui.systemUsesDarkTheme": Number(colorScheme === "dark"),
    "ui.useOverlayScrollbars": 1,
    "dom.events.testing.asyncClipboard": true,
  }),

  launch: (firefoxUserPrefs) =>
    firefox.launch({
      channel: "moz-firefox",
      executablePath: onPath("command -v firefox-esr || command -v firefox"),
      firefoxUserPrefs,
    }),

  allowClipboard: () => {},

  async doubleClick(page, x, y) {
    await page.mouse.click(x, y);
    const clickAgain = (point) =>
      document.elementFromPoint(...point).dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 2 }));
    await page.evaluate(clickAgain, [x, y]);
  },
};

export const engine = { chromium: CHROMIUM, firefox: FIREFOX }[process.env.RIVER_BROWSER ?? "chromium"];

/** The browsers that are running, by their settings. */
const running = new Map();

export async function newPage(options) {
  const settings = engine.settingsFor(options);
  const key = JSON.stringify(settings);
  if (!running.has(key)) running.set(key, await engine.launch(settings));
  return running.get(key).newPage(options);
}

export async function closePages() {
  for (const browser of running.values()) await Promise.all(browser.contexts().map((context) => context.close()));
}

export async function closeBrowsers() {
  for (const browser of running.values()) await browser.close();
}
