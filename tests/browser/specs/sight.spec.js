// What matters is in view, on every problem, and no press is lost or moves the page.
import { readdirSync } from "node:fs";

import { ROOT } from "../support/setup.js";
import { expect, PHONE, test } from "../support/test.js";

const LIBRARY = readdirSync(`${ROOT}src/app/problems/program/library`)
  .filter((file) => file.endsWith(".py"))
  .map((file) => file.replace(".py", ""));

/** Waits until neither the card nor the player lies over the element's first or last line. */
function expectClear(locator) {
  const isClear = (element) => {
    const { x, top, bottom, width } = element.getBoundingClientRect();
    const isOnTop = (y) => element.contains(document.elementFromPoint(x + width / 2, y));
    return isOnTop(top + 4) && isOnTop(bottom - 4);
  };
  return expect.poll(() => locator.evaluate(isClear)).toBe(true);
}

/** The elements whose content is wider than they are. */
function clipped(locator) {
  return locator.evaluateAll((all) =>
    all.filter((it) => it.scrollWidth > it.clientWidth + 1).map((it) => it.outerHTML),
  );
}

for (const problem of LIBRARY) {
  test(`${problem} shows its answer, and its inputs whole`, async ({ app, page }) => {
    await app.open(`#/dp?problem=${problem}&step=end`);
    await expectClear(app.result.getByRole("heading"));
    for (const width of [1280, 1024, 768, PHONE.width]) {
      await page.setViewportSize({ width, height: 720 });
      expect(await clipped(page.locator(".inputs :is(.field, input, textarea)"))).toEqual([]);
    }
  });
}

test("a link to a cell of a finished game shows the verdict and the cell", async ({ app }) => {
  await app.open("#/game?nums=4,7,2,9,5,1,8,3&step=end&cell=0,2");
  await expectClear(app.result);
  await expectClear(app.panel.locator(".headline"));
});

test("on a small phone a tapped cell and a step are explained in sight", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  for (const [link, act] of [
    ["#/series", () => app.cell(1, 1).click()],
    ["#/game", () => app.press("Next step")],
  ]) {
    await app.open(link);
    await act();
    await expectClear(app.panel.locator(".headline"));
    await expectClear(app.panel.locator(".branch").last());
    await expect(app.cell(1, 1)).toBeInViewport({ ratio: 1 });
  }
});

test("the tabs are whole at every width", async ({ app, page }) => {
  await app.open("#/game");
  for (let width = 320; width <= 1000; width += 20) {
    await page.setViewportSize({ width, height: 900 });
    expect(await clipped(page.getByRole("tablist")), `${width} px`).toEqual([]);
  }
});

test("Present changes tab, and shows the whole of Simulate's summary", async ({ app, page }) => {
  await app.open("#/game?present=1");
  await app.menu("Options");
  await app.field("Problem").selectOption("First to n wins");
  await app.press("Simulate");
  await app.menu("Options");
  await app.press("1,000");
  await expect(page.locator("[data-runs]")).toHaveAttribute("data-runs", "1000");
  expect(await app.panel.evaluate((it) => it.scrollHeight - it.clientHeight)).toBe(0);
});

test("the offer to bring work back moves no button", async ({ app }) => {
  await app.open("#/game?view=challenge&played=L");
  const before = await app.button("Take left").boundingBox();
  await app.press("Random");
  await expect(app.button("Bring back my moves")).toBeVisible();
  expect(await app.button("Take left").boundingBox()).toEqual(before);
});

test("Random stays under the pointer as it changes the inputs", async ({ app }) => {
  await app.open("#/dp?problem=edit-distance&in.a=extraordinarily");
  const before = await app.button("Random").boundingBox();
  await app.press("Random");
  await expect(app.field("a")).not.toHaveValue("extraordinarily");
  expect(await app.button("Random").boundingBox()).toEqual(before);
});

test("each of three quick taps counts, on a game won and on Undo", async ({ app, page }) => {
  await app.open("#/series?n=5&score=0-0&view=simulate");
  await app.button("A wins a game").click({ clickCount: 3 });
  await expect(app.panel).toContainText("At 3–0");
  await app.open("#/game?nums=1,2,3,4,5,6,7,8,9&view=challenge&played=LLLL");
  await app.button("Undo").click({ clickCount: 3 });
  await expect(page.locator("[data-loss]")).toHaveCount(1);
});

test("Back returns from a variant, and Forward to it", async ({ app, page }) => {
  await app.open("#/game?nums=1,5,2&step=4&more=row");
  await page.locator(".further button").last().click();
  await expect(page).toHaveURL(/#\/dp\?problem=/);
  await page.goBack();
  await app.expectNums([1, 5, 2]);
  await app.expectStep(4);
  await page.goForward();
  await expect(page.getByTitle("Choose a problem")).toBeVisible();
});

test("rounded terms say that they are", async ({ app }) => {
  await app.open("#/series?n=11&p=3/5&score=2-5&show=percent");
  await expect(app.panel.locator(".result")).toHaveText(["≈34.46%", /\+\s≈14\.12%/]);
});
