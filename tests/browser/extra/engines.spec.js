// Firefox and WebKit, over WebDriver.
import { spawn } from "node:child_process";

import { expect, test } from "@playwright/test";
import { Builder, By, Key, until } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

import { lead, row } from "../support/oracles.js";
import { APP, SINGLE_FILE } from "../support/setup.js";

const ENGINES = {
  Firefox: [
    ["geckodriver"],
    { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"] } },
  ],
  WebKit: [["xvfb-run", "-a", "WebKitWebDriver"], { browserName: "MiniBrowser" }],
};

for (const [engine, [[command, ...options], capabilities]] of Object.entries(ENGINES)) {
  test(`${engine} steps both tabs to the right answers, from the folder and from the single file`, async () => {
    const port = await findFreePort();
    const server = spawn(command, [...options, `--port=${port}`], {
      detached: true,
      stdio: "ignore",
    });
    let browser;
    try {
      await expect
        .poll(
          () =>
            fetch(`http://127.0.0.1:${port}/status`).then(
              ({ ok }) => ok,
              () => false,
            ),
          { timeout: 60_000 },
        )
        .toBe(true);
      browser = await new Builder()
        .usingServer(`http://127.0.0.1:${port}`)
        .withCapabilities(capabilities)
        .build();
      await browser.manage().window().setRect({ width: 1280, height: 860 });
      const find = (selector) => browser.wait(until.elementLocated(By.css(selector)), 30_000);
      const click = async (selector) => (await find(selector)).click();
      const expectHook = (name, value) =>
        expect
          .poll(
            () =>
              browser.executeScript(
                `return document.querySelector("[${name}]")?.getAttribute("${name}")`,
              ),
            { timeout: 30_000 },
          )
          .toBe(value);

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
    } finally {
      await browser?.quit();
      process.kill(-server.pid);
    }
  });
}
