import { readFile, writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";

import { row } from "../support/oracles.js";
import { scan } from "../support/qr.js";
import { APP, ROOT, SINGLE_FILE } from "../support/setup.js";
import { expect, host, stallRendering, test } from "../support/test.js";

test("the link and its QR code are exactly this screen", async ({ app, page }) => {
  await app.open("#/game?nums=1,5,2");
  await app.press("Next step", "Share");
  const link = `${APP}#/game?nums=1,5,2&step=5`;
  await expect(app.field("Link to this screen")).toHaveValue(link);
  await app.press("Fill the screen");
  expect(await scan(page)).toBe(link);
  expect((await app.field("QR code").boundingBox()).height).toBeGreaterThan(680);
  await page.keyboard.press("Escape");
  await expect(app.button("Share")).toBeFocused();

  await app.open(`#/game?nums=${row(2_000)}`);
  await app.press("Share");
  await expect(page.getByRole("dialog")).toContainText("too long for a QR code");
});

test("the snippet uses only what Canvas keeps, and shows what the teacher chose", async ({
  app,
  page,
}) => {
  await app.open("#/series?n=3&score=1-0");
  await app.press("Share", "Embed");
  for (const label of ["Lock the inputs", "All tabs", "Practice"])
    await page.getByRole("checkbox", { name: label }).check();
  await app.field("Embed theme").selectOption("Dark");
  const embed = await host(page, await app.field("Embed code").inputValue());
  expect(
    await page.locator("iframe").evaluate((frame) => frame.getAttributeNames().sort().join(" ")),
  ).toBe("allow allowfullscreen height src style title width");
  const frame = page.frameLocator("iframe");
  await embed.cell(2, 2).click();
  await expect(embed.result).toHaveAttribute("data-probability", "11/16");
  await expect(frame.getByRole("textbox")).toHaveCount(0);
  await expect(frame.getByRole("tab")).toHaveCount(4);
  await expect(embed.field("View").getByRole("button")).toHaveText(["Table", "Practice"]);
  await expect(frame.locator(".app")).toHaveAttribute("data-theme", "dark");
});

test("from a file, Share offers the file; a saved lesson opens on its state and saves again", async ({
  app,
  page,
}, info) => {
  await page.goto(`${SINGLE_FILE}#/game?nums=4,7,2,9,5&step=9`);
  const sizes = [];
  for (const step of [12, 14]) {
    await app.press("Next step", "Share");
    await expect(page.getByRole("dialog")).toContainText("will not work for others");
    const lesson = await app.download("Save this lesson");
    sizes.push(lesson.length);
    await writeFile(info.outputPath(`${step}.html`), lesson);
    await page.goto(pathToFileURL(info.outputPath(`${step}.html`)).href);
    await app.expectStep(step);
    await app.expectNums([4, 7, 2, 9, 5]);
  }
  expect(Math.abs(sizes[1] - sizes[0])).toBeLessThan(10);
});

test("a clicker steps Present whatever has focus, asks before each reveal, and survives a reload", async ({
  app,
  page,
}) => {
  await app.open("#/game?nums=4,7,2,9,5&by=cell");
  await app.field("Numbers").press("PageDown");
  await app.press("Present");
  await expect(app.field("Numbers")).toHaveCount(0);
  await expect.poll(() => page.evaluate(() => document.fullscreenElement?.tagName)).toBe("HTML");
  const typeSize = (selector) =>
    page.locator(selector).evaluate((text) => parseFloat(getComputedStyle(text).fontSize));
  expect(await typeSize(".plan .equation")).toBeGreaterThanOrEqual(30);
  expect(await typeSize(".cell-meaning")).toBeGreaterThanOrEqual(20);
  await app.menu("Options");
  await app.field("Ask before each reveal").check();
  await page.keyboard.press("PageDown");
  await expect(app.panel).toContainText("dp[1][2] = ?");
  await expect(app.panel).toContainText("= 7 − 2");
  await expect(app.cell(1, 2)).not.toHaveAttribute("data-value");
  for (const key of ["Escape", ".", "Escape"]) await page.keyboard.press(key);
  await page.reload();
  await expect(app.panel).toContainText("dp[1][2] = ?");
  await page.keyboard.press("PageDown");
  await expect(app.cell(1, 2)).toHaveAttribute("data-value", "5");
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("Page Down");
  await app.press("Close", "Exit");
  await expect(app.field("Numbers")).toBeVisible();
});

test("an exported SVG stands alone, and the PNG and the HTML table hold the same step", async ({
  app,
  page,
}) => {
  await app.open("#/series?n=3&score=1-0");
  await app.press("Share", "Export");
  await expect(app.field("Alt text")).toHaveValue(/First to 3 wins.*P\(1, 0\) = 11\/16/);
  const svg = `${await app.download("Download SVG")}`;
  await expect(app.field("Source")).toHaveValue(svg);
  await app.press("PNG");
  const png = await app.download("Download PNG");
  await app.press("HTML table");
  const table = await app.field("Source").inputValue();

  await page.setContent(
    `${table}<img src="data:image/svg+xml,${encodeURIComponent(svg)}"><img src="data:image/png;base64,${png.toString("base64")}">`,
  );
  await expect(page.locator("tbody tr").nth(1).locator("td")).toHaveText([
    "11/16",
    "1/2",
    "1/4",
    "0",
  ]);
  const difference = await page.evaluate(() => {
    const [a, b] = [...document.images].map((image) => {
      const pen = new OffscreenCanvas(100, 100).getContext("2d");
      pen.imageSmoothingQuality = "high";
      pen.drawImage(image, 0, 0, 100, 100);
      return pen.getImageData(0, 0, 100, 100).data;
    });
    return a.reduce((sum, byte, index) => sum + Math.abs(byte - b[index]), 0) / a.length;
  });
  expect(difference).toBeLessThan(4);
});

test("200 variants come with their keys", async ({ app, page }) => {
  await app.open("#/game?seed=1");
  await app.press("Share", "Worksheet", "Seeded variants");
  await app.field("How many").fill("201");
  await expect(app.alert).toContainText("1 to 200");
  await app.field("How many").fill("200");
  const records = `${await app.download("Download keys as CSV")}`.trim().split("\r\n");
  expect(records).toHaveLength(201);
  await page.setContent(`${await app.download("Download worksheet")}`);
  await expect(page.locator(".page")).toHaveCount(200);
  await expect(page.locator(".page h2").last()).toContainText(
    records[200].match(/"(Predict.*?)"/)[1],
  );
});

test("a problem with few exercises says how many sheets it gives", async ({ app, page }) => {
  await app.open("#/dp?problem=fibonacci");
  await app.press("Share", "Worksheet", "Seeded variants");
  await expect(page.getByRole("dialog")).toContainText("Only 5 sheets, not 30");
  await page.setContent(`${await app.download("Download worksheet")}`);
  await expect(page.locator(".page")).toHaveCount(5);
});

test("a reload during a long render keeps a step that the address does not show yet", async ({
  app,
  page,
}) => {
  await app.open("#/game?nums=4,7,2,9,5&by=cell");
  await page.evaluate(() => (history.replaceState = () => {}));
  await page.keyboard.press("PageDown");
  await app.expectStep(6);
  await stallRendering(page);
  await page.reload();
  await app.expectStep(6);
});

test("only the link to a practice screen carries the lecturer's answers, and only if asked", async ({
  app,
}) => {
  await app.open("#/game?nums=1,5,2&view=practice&ask=value");
  await app.answer(4);
  await app.press("Share");
  await expect(app.field("Link to this screen")).not.toHaveValue(/progress/);
  await app.field("Include my answers").check();
  await expect(app.field("Link to this screen")).toHaveValue(/progress/);
  await app.press("Embed");
  await expect(app.field("Embed code")).not.toHaveValue(/progress/);
  await app.press("Homework");
  await expect(app.field("Practice link")).not.toHaveValue(/progress/);
  await expect(app.field("Embed code")).not.toHaveValue(/progress/);
  await app.press("Close", "Table", "Share");
  await expect(app.field("Link to this screen")).not.toHaveValue(/progress/);
});

test("the keys match the sheets after closing Share and a reload", async ({ app, page }) => {
  const keys = async () => `${await app.download("Download keys as CSV")}`;
  const reopen = async () => {
    await page.reload();
    await app.press("Share", "Worksheet", "Seeded variants");
  };
  await app.open("#/game");
  await reopen();
  const first = await keys();
  await reopen();
  expect(await keys()).toBe(first);

  await app.field("Seed").pressSequentially("x");
  await expect(app.alert).toContainText("is not a whole number");
  await app.field("Seed").selectText();
  await app.field("Seed").pressSequentially("2027");
  const second = await keys();
  expect(second).not.toBe(first);
  await reopen();
  await expect(app.field("Seed")).toHaveValue("2027");
  expect(await keys()).toBe(second);
});

test("a lesson link saved by the first release opens from the meta element", async ({
  app,
  page,
}, info) => {
  const empty = '<meta name="dp-stepper-lesson" content="">';
  const saved = empty.replace('""', '"#/game?nums=4,7,2,9,5&amp;step=12&amp;theme=dark"');
  const file = await readFile(`${ROOT}dist/dp-stepper.html`, "utf8");
  await writeFile(info.outputPath("saved.html"), file.replace(empty, saved));
  await page.goto(pathToFileURL(info.outputPath("saved.html")).href);
  await app.expectNums([4, 7, 2, 9, 5]);
  await app.expectStep(12);
});
