// Firefox and WebKit, over WebDriver, and Chromium where all three must agree.
import { spawn } from "node:child_process";

import { expect, test } from "@playwright/test";
import { Builder, By, Key, until } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

import { lead, row } from "../support/oracles.js";
import { APP, SINGLE_FILE } from "../support/setup.js";
import { answerAll, EXERCISES } from "../support/student.js";

const ENGINES = {
  Firefox: [
    ["geckodriver"],
    { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"] } },
  ],
  WebKit: [["xvfb-run", "-a", "WebKitWebDriver"], { browserName: "MiniBrowser" }],
};

const KEYS = {
  ArrowUp: Key.ARROW_UP,
  ArrowDown: Key.ARROW_DOWN,
  ArrowLeft: Key.ARROW_LEFT,
  ArrowRight: Key.ARROW_RIGHT,
  Enter: Key.RETURN,
  Tab: Key.TAB,
};

/** A seeded run, and the count that tests/fixtures/seeds.txt holds for it. */
const SIMULATION = { link: "#/series?n=4&p=3/5&view=simulate&seed=7&runs=1000", won: "696" };

const patiently = expect.configure({ timeout: 30_000 });

/** Starts an engine, hands it to `use`, and stops it again. */
async function drive(engine, use) {
  const [[command, ...options], capabilities] = ENGINES[engine];
  const port = await findFreePort();
  const address = `http://127.0.0.1:${port}`;
  const server = spawn(command, [...options, `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  let browser;
  try {
    const isUp = () =>
      fetch(`${address}/status`).then(
        ({ ok }) => ok,
        () => false,
      );
    await expect.poll(isUp, { timeout: 60_000 }).toBe(true);
    browser = await new Builder().usingServer(address).withCapabilities(capabilities).build();
    await browser.manage().window().setRect({ width: 1280, height: 860 });
    const find = (selector) => browser.wait(until.elementLocated(By.css(selector)), 30_000);
    const hook = (name) =>
      browser.executeScript(`return document.querySelector("[${name}]")?.getAttribute("${name}")`);
    await use({
      browser,
      find,
      click: async (selector) => (await find(selector)).click(),
      expectHook: (name, value) => patiently.poll(() => hook(name)).toBe(value),
    });
  } finally {
    await browser?.quit();
    process.kill(-server.pid);
  }
}

test("Chromium gives the seeded count", async ({ page }) => {
  await page.goto(APP + SIMULATION.link);
  await patiently(page.locator("[data-runs='1000']")).toHaveAttribute("data-won", SIMULATION.won);
});

for (const engine of Object.keys(ENGINES)) {
  test(`${engine} steps both tabs to the right answers, from the folder and from the single file`, () =>
    drive(engine, async ({ browser, find, click, expectHook }) => {
      for (const address of [APP, SINGLE_FILE]) {
        await browser.get(`${address}#/game?nums=1,5`);
        await (await find("textarea")).sendKeys(Key.END, ", 2");
        await expectHook("data-nums", "1,5,2");
        for (const step of ["5", "6"]) {
          await click('[aria-label="Next step"]');
          await expectHook("data-step", step);
        }
        await expectHook("data-margin", "-2");

        await click("#series");
        await click('[aria-label="First step"]');
        await expectHook("data-step", "0");
        for (let diagonal = 0; diagonal < 8; diagonal++) await click('[aria-label="Next step"]');
        await expectHook("data-probability", "7/8");
        await click('[data-cell="1,0"]');
        await expectHook("data-probability", "21/32");
        await browser.get("about:blank");
      }
      await browser.get(`${APP}#/game?nums=${row(5_000)}&step=end`);
      await expectHook("data-margin", `${lead(row(5_000))}`);
    }));

  test(`${engine} gives full marks for right answers sent with Enter, and the seeded count`, () =>
    drive(engine, async ({ browser, find, expectHook }) => {
      const keyboard = {
        press: (key) =>
          browser
            .actions()
            .sendKeys(KEYS[key] ?? key)
            .perform(),
        run: (look) => browser.executeScript(look),
      };
      for (const exercise of EXERCISES) {
        await browser.get(APP + exercise.link);
        await browser.executeScript("arguments[0].focus()", await find("[role=grid]"));
        expect(await answerAll(keyboard, exercise, patiently)).toContain(
          `${exercise.questions} of ${exercise.questions} right`,
        );
        await browser.get("about:blank");
      }
      await browser.get(APP + SIMULATION.link);
      await expectHook("data-runs", "1000");
      await expectHook("data-won", SIMULATION.won);
    }));
}
