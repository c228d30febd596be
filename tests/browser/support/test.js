// Playwright's `test`, made to fail on any page error, CSP violation or request that leaves the app's own files.
import { readFile } from "node:fs/promises";

import { test as base, expect } from "@playwright/test";

import { APP, HOST } from "./setup.js";

export { expect };

export const PHONE = { width: 390, height: 844 };

export const test = base.extend({
  context: async ({ context }, use) => {
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on(
      "console",
      (message) =>
        /Content Security Policy|panicked/.test(message.text()) && faults.push(message.text()),
    );
    context.on("request", (request) => {
      if (![APP, HOST, "file:", "data:", "blob:"].some((start) => request.url().startsWith(start)))
        faults.push(request.url());
    });
    await use(context);
    expect(faults).toEqual([]);
  },
  app: ({ page }, use) => use(driver(page)),
});

/** The app in a page or a frame, by the names that docs/hooks.md promises. */
export function driver(scope) {
  const button = (name) => scope.getByRole("button", { name, exact: true });
  const app = {
    button,
    field: (label) => scope.getByLabel(label, { exact: true }),
    cell: (i, j) => scope.locator(`[data-cell="${i},${j}"]`),
    result: scope.locator("[data-result]"),
    alert: scope.getByRole("alert"),
    panel: scope.getByRole("region", { name: "Explanation" }),
    feedback: scope.locator("[data-feedback]"),
    open: async (link) => {
      await scope.goto("about:blank");
      await scope.goto(`/${link}`);
      await scope.locator("[data-step]").waitFor();
    },
    press: async (...names) => {
      for (const name of names) await button(name).click();
    },
    menu: (name) => scope.locator("summary", { hasText: name }).click(),
    /** Opens the fields that a drawing stands in for, if there are any. */
    unfold: async () => {
      await scope.locator(".program-inputs").waitFor();
      if (await button("Type the inputs").isVisible()) await button("Type the inputs").click();
    },
    /** Opens a copy of a library problem in Your code. */
    edit: async () => {
      await scope.getByRole("button", { name: /^Go deeper/ }).click();
      await button("Edit this recurrence").click();
    },
    expectStep: (step) =>
      expect(scope.locator("[data-step]")).toHaveAttribute("data-step", `${step}`),
    expectNums: (nums) =>
      expect(scope.locator("[data-nums]")).toHaveAttribute("data-nums", `${nums}`),
    answer: async (text) => {
      await app.field("Your answer").selectText();
      await app.field("Your answer").pressSequentially(`${text}`);
      await app.field("Your answer").press("Enter");
    },
    asked: async () =>
      (await scope.locator("[data-asked]").getAttribute("data-cell")).split(",").map(Number),
    /** Clicks a button that saves a file, and gives the file's bytes. */
    download: async (name) => {
      const [download] = await Promise.all([scope.waitForEvent("download"), button(name).click()]);
      return readFile(await download.path());
    },
  };
  return app;
}

/** Opens a course page on another origin, which notes every message in `window.heard`. */
export async function host(page, html) {
  const listener =
    "<script>heard = []; addEventListener('message', (event) => heard.push(event.data))</script>";
  await page.goto(`${HOST}host?html=${encodeURIComponent(listener + html)}`);
  return driver(page.frameLocator("iframe").first());
}

export function iframe(link, attributes = 'width="900" height="600"') {
  return `<iframe title="Lesson" style="border: 0" src="${APP}${link}" ${attributes}></iframe>`;
}

export function heard(page, subject) {
  return page.evaluate(
    (subject) => window.heard.filter((message) => message.subject === subject),
    subject,
  );
}

/** How far the page can scroll each way. */
export function overflow(scope) {
  return scope
    .locator("html")
    .evaluate((root) => [
      root.scrollWidth - root.clientWidth,
      root.scrollHeight - root.clientHeight,
    ]);
}

/** Leaves Yew waiting on a timer, as it does after 16 ms of work. Timers never fire in a page that is going away. */
export function stallRendering(scope) {
  return scope.locator("html").evaluate(() => {
    let now = Date.now();
    Date.now = () => (now += 20);
    window.setTimeout = () => 0;
    dispatchEvent(new Event("resize"));
  });
}
