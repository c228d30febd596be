// The folder's second part, which loads after the first screen: on time, late, or never.
import { existsSync } from "node:fs";

import { ROOT } from "../support/setup.js";
import { expect, heard, host, iframe, test } from "../support/test.js";

const REST = "**/dp-stepper-rest.bin*";

test.skip(!existsSync(`${ROOT}dist/dp-stepper-rest.bin`), "the build had no wasm-split");

/** Holds the background download for ever. Gives the list of the requests that blocked the page. */
async function holdRest(page) {
  const blocking = [];
  await page.route(REST, (route) => {
    if (route.request().resourceType() === "fetch") return;
    blocking.push(route.request().url());
    return route.continue();
  });
  return blocking;
}

const openProblems = (page) => page.getByRole("tab", { name: "More problems" }).click();
const expectProblem = (app) => expect(app.field("a")).toHaveValue("kitten");

// If one of these fails, a module that the first two tabs use belongs in SHARED, in xtask/src/splitting.rs.
for (const [link, ...buttons] of [
  ["", "Next step", "Last step", "Share", "Export", "PNG", "Worksheet"],
  ["#/game?nums=4,7,2,9,5&step=11&more=row", "Recursion", "Practice", "Hint"],
  ["#/game?step=8&more=code", "Next step"],
  ["#/game?view=challenge&played=L", "Hint"],
  ["#/series?more=sum", "First step", "Recursion", "Practice", "Hint"],
  ["#/series?view=simulate&runs=10"],
  ["#/series?present=1"],
  ["#/game?embed=1&tabs=1", "Next step"],
]) {
  test(`/${link} does without the rest`, async ({ app, page }) => {
    const blocking = await holdRest(page);
    await page.goto(`/${link}`);
    await expect(page.locator(".panel")).toBeVisible();
    await app.press(...buttons);
    await page.reload();
    await expect(page.locator(".panel")).toBeVisible();
    expect(blocking).toEqual([]);
  });
}

/** Holds the background download. Gives a function that lets it go. */
async function delayRest(page) {
  let release;
  const promise = new Promise((resolve) => (release = resolve));
  await page.route(REST, (route) => promise.then(() => route.continue()));
  return release;
}

for (const path of ["/", "/strict/"]) {
  test(`a click under ${path} that outruns the rest waits for it`, async ({ app, page }) => {
    const release = await delayRest(page);
    await page.goto(`${path}#/game?nums=1,5,2&view=practice&ask=value`);
    await openProblems(page);
    await expect(page.locator("[data-loading]")).toBeVisible();
    await app.answer(4);
    await expect(page.locator("[data-loading]")).toHaveCount(0);
    await openProblems(page);
    release();
    await expectProblem(app);
    await app.press("Last step");
    await expect(app.result).toHaveAttribute("data-answer", "3");
    await page.getByRole("tab", { name: "Predict the Winner" }).click();
    await app.expectStep(4);
  });
}

test("a host's messages that outrun the rest are obeyed in order", async ({ page }) => {
  await holdRest(page);
  const app = await host(page, iframe("#/game?embed=1"));
  await expect.poll(() => heard(page, "dp-stepper.ready")).toHaveLength(1);
  await page.evaluate(() => {
    frames[0].postMessage({ subject: "dp-stepper.load", link: "#/dp?problem=edit-distance" }, "*");
    frames[0].postMessage({ subject: "dp-stepper.step", to: "last" }, "*");
  });
  await expect(app.result).toHaveAttribute("data-answer", "3");
});

test("stored code outlasts a first screen that comes before the rest", async ({ app, page }) => {
  const program = "dp = [1, 1]\nfor i in range(2, 6):\n    dp.append(dp[i - 1] + dp[i - 2])\n";
  await page.goto("/#/code");
  await app.field("Program").fill(program);
  await app.press("Last step");
  await page.goto("about:blank");
  const release = await delayRest(page);
  await page.goto("/#/series");
  await app.press("First step");
  await page.getByRole("tab", { name: "Your code" }).click();
  release();
  await expect(app.field("Program")).toHaveValue(program);
});

test("a link to another tab never blocks the page", async ({ app, page }) => {
  const kinds = [];
  page.on("request", (it) => it.url().includes("-rest.bin") && kinds.push(it.resourceType()));
  await app.open("#/dp");
  await expectProblem(app);
  expect(kinds).toEqual(["fetch"]);
});

test("a frame that may not block waits for both parts", async ({ page }) => {
  const attributes = `width="1100" height="680" allow="sync-xhr 'none'"`;
  await page.route(REST, async (route) => {
    await page.waitForTimeout(1_000);
    await route.continue();
  });
  const app = await host(page, iframe("#/game", attributes));
  await openProblems(page.frameLocator("iframe"));
  await expectProblem(app);
});

test("a failed download is tried again once it is needed", async ({ app, page }) => {
  await page.route(REST, (route) => route.abort());
  await app.open("");
  await app.press("Last step");
  await expect(app.result).toHaveAttribute("data-margin", "7");
  await openProblems(page);
  await expect(page.locator("[data-loading]")).toContainText("check your connection");
  await page.unroute(REST);
  await expectProblem(app);
});

test("a link that needs a missing rest names that cause", async ({ page }) => {
  await page.route(REST, (route) => route.fulfill({ status: 404, body: "Not found" }));
  await page.goto("/#/code");
  await expect(page.getByRole("alert")).toContainText("Part of DP Stepper did not load");
});

test("a reader who gives up on the rest is told to reload", async ({ browser, baseURL }) => {
  // The app stops with an error, which the usual page takes for a fault.
  const page = await browser.newPage({ baseURL });
  await page.route(REST, (route) => route.fulfill({ status: 404, body: "Not found" }));
  await page.goto("/#/game");
  await expect(page.locator(".panel")).toBeVisible();
  await page.goto("/#/dp");
  await expect(page.getByRole("alert")).toContainText("reload the page");
  await page.close();
});
