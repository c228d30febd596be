import { expect, test } from "../support/test.js";

/** Replaces the text of Numbers from the clipboard, with real keys. */
async function paste(app, page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await app.field("Numbers").click();
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.press("ControlOrMeta+V");
}

test("a pasted count is named, and the other reading outlives an edit", async ({ app, page }) => {
  await app.open("#/game");
  await paste(app, page, "4\r\n4\t5\t1\t3");
  await app.expectNums([4, 5, 1, 3]);
  await expect(page.locator("[data-notice]")).toContainText("read as a count");
  await page.locator("[data-notice] button").click();
  await app.expectNums([4, 4, 5, 1, 3]);
  await app.field("Numbers").press("ControlOrMeta+End");
  await page.keyboard.type("7");
  await app.expectNums([4, 4, 5, 1, 37]);
});

test("each test case of a judge's file is offered", async ({ app, page }) => {
  await app.open("#/game");
  await paste(app, page, "3\n4\n8 6 20 7\n3\n21 40 5\n2\n9 1\n");
  await app.expectNums([8, 6, 20, 7]);
  await app.press("Read test case 3");
  await app.expectNums([9, 1]);
  await expect(page.locator("[data-notice]")).toContainText("The third of 3 test cases");
  await app.press("Read test case 2");
  await app.expectNums([21, 40, 5]);
});

test("a pasted table names its column, and code is refused in its own words", async ({
  app,
  page,
}) => {
  await app.open("#/game");
  await paste(app, page, "id,value\n1,300\n2,900\n3,100");
  await app.expectNums([300, 900, 100]);
  await expect(page.locator("[data-notice]")).toContainText("the column “value”");
  await paste(app, page, "[1] * 6");
  await expect(app.alert).toContainText("“[1] * 6” is code");
  await app.expectNums([300, 900, 100]);
});

test("a doubt typed key by key is named as a pasted one is", async ({ app, page }) => {
  await app.open("#/game");
  await app.field("Numbers").selectText();
  await page.keyboard.type("1 200; 35; 4 500");
  await app.expectNums([1200, 35, 4500]);
  await app.press("Read as separate numbers");
  await app.expectNums([1, 200, 35, 4, 500]);
});

test("bad text is named, as text, and loses neither itself nor the picture", async ({ app }) => {
  await app.open("#/game?nums=1,5,2&step=4");
  await app.field("Numbers").fill("1, 5, <b>x</b>, 2");
  await expect(app.alert).toContainText("“<b>x</b>”, the third item");
  await app.press("Next step");
  await app.expectStep(5);
  await app.expectNums([1, 5, 2]);
  await expect(app.field("Numbers")).toHaveValue("1, 5, <b>x</b>, 2");
});

test("typing key by key keeps the text and the focus", async ({ app, page }) => {
  await app.open("#/game");
  await app.field("Numbers").selectText();
  await page.keyboard.type("[-3, 14, 2]");
  await app.expectNums([-3, 14, 2]);
  await expect(app.alert).toHaveCount(0);
  await page.getByRole("tab", { name: "First to n wins" }).click();
  for (const [label, text] of [
    ["Wins needed", "best of 23"],
    ["Chance A wins a game", "2/3"],
    ["Score", "11:10"],
    ["Stake", "$900.00"],
  ]) {
    await app.field(label).selectText();
    await page.keyboard.type(text);
  }
  await expect(app.result).toContainText("800 to A, 100 to B");
});

test("each tab keeps its state, and the address restores the screen", async ({ app, page }) => {
  await app.open("#/game?nums=1,5,2");
  const entries = await page.evaluate(() => history.length);
  await app.press("Next step");
  await page.getByRole("tab", { name: "First to n wins" }).click();
  await app.field("Score").fill("2-2");
  await page.getByRole("tab", { name: "Predict the Winner" }).click();
  await app.expectStep(5);
  await expect(page).toHaveURL(/#\/game\?nums=1,5,2&step=5$/);
  expect(await page.evaluate(() => history.length)).toBe(entries);
  await app.press("Next step", "Next step");
  await page.reload();
  await expect(page.locator("[data-move]")).toHaveCount(1);
});

test("editing the address updates the page, and a bad link keeps the picture", async ({
  app,
  page,
}) => {
  await app.open("#/game");
  await page.evaluate(() => (location.hash = "#/series?n=3&score=1-0"));
  await expect(app.result).toHaveAttribute("data-probability", "11/16");
  await page.evaluate(() => (location.hash = "#/series?n=1000000000"));
  await expect(app.alert).toContainText(/“n”.*1,000/);
  await expect(app.result).toHaveAttribute("data-probability", "11/16");
});

test("examples and a random row replace the input", async ({ app, page }) => {
  await app.open("#/game");
  await app.menu("Examples");
  await page.getByRole("button", { name: /fourth move/ }).click();
  await app.expectNums([0, 0, 7, 6, 5, 6, 1]);
  await expect(page.locator("details[open]")).toHaveCount(0);
  await app.press("Random");
  await expect(app.field("Numbers")).toHaveValue(/^[1-9]\d?(, \d+){4,7}$/);
});

test("without WebAssembly the page says so", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("/");
  await expect(page.getByRole("alert")).toContainText("no WebAssembly");
});

for (const failure of ["missing", "throwing"]) {
  test(`the app goes on with browser APIs ${failure}`, async ({ app, page }) => {
    await page.addInitScript((failure) => {
      const refuse = () => {
        throw new DOMException("refused", "SecurityError");
      };
      const apis = [
        [
          window,
          "localStorage",
          "sessionStorage",
          "history",
          "matchMedia",
          "ResizeObserver",
          "print",
        ],
        [navigator, "clipboard"],
        [document, "execCommand", "exitFullscreen"],
        [Element.prototype, "requestFullscreen"],
        [URL, "createObjectURL"],
        [HTMLCanvasElement.prototype, "getContext"],
      ];
      for (const [owner, ...names] of apis) {
        for (const name of names)
          Object.defineProperty(
            owner,
            name,
            failure === "missing" ? { value: undefined } : { get: refuse },
          );
      }
    }, failure);
    await app.open("#/series?n=100");
    await app.press("Present", "Exit", "Previous step", "Share", "Copy link");
    await expect(page.getByText("Copying is blocked")).toBeVisible();
    await app.press("Save this lesson", "Show it as text");
    await expect(app.field("File contents")).toHaveValue(/^<!doctype html>/);
    await app.press("Export", "PNG", "Download PNG");
    await expect(app.alert).toContainText("could not draw");
    await app.press("Close");
    await app.expectStep(10_199);
  });
}

test("messages and dialogs come and go without remaking the page", async ({ app, page }) => {
  await app.open("#/game");
  const parts = await page
    .locator("textarea, [role=grid], .player, [aria-live], [role=status]")
    .elementHandles();
  for (const text of ["x", "2\n1 2", "Coins\n1\n2", "1 2 3"]) await app.field("Numbers").fill(text);
  await app.press("Share", "Close");
  expect(
    await Promise.all(parts.map((part) => part.evaluate((element) => element.isConnected))),
  ).not.toContain(false);
});
