// Typing a text key by key ends where pasting it does, and nothing on the way moves the page.
import { row } from "../support/oracles.js";
import { expect, PHONE, test } from "../support/test.js";

async function typeOver(field, text) {
  await field.selectText();
  await field.pressSequentially(text);
}

test("a typed row opens on its base cases, as a pasted one does", async ({ app }) => {
  await app.open("#/game?pause=1");
  await typeOver(app.field("Numbers"), "1, 5, 2");
  await app.expectNums([1, 5, 2]);
  await app.expectStep(3);
  await expect(app.result).toHaveCount(0);
});

for (const viewport of [{ width: 1280, height: 720 }, PHONE]) {
  test(`half a text never moves the page at ${viewport.width} px`, async ({ app, page }) => {
    await page.setViewportSize(viewport);
    await page.clock.install();
    await app.open("#/series");
    await page.clock.pauseAt(Date.now() + 60_000);
    const top = async () => (await page.locator(".stage").boundingBox()).y;
    const before = await top();
    await typeOver(app.field("Chance A wins a game"), "6");
    await page.clock.runFor(300);
    await expect(app.alert).toHaveCount(0);
    await page.clock.runFor(2_000);
    await expect(app.alert).toContainText("Showing p = 1/2");
    expect(await top()).toBe(before);
    await page.keyboard.type("0%");
    await page.clock.runFor(2_000);
    await expect(app.result).toHaveAttribute("data-probability", "117/125");
    await expect(app.alert).toHaveCount(0);
    expect(await top()).toBe(before);
  });
}

test("a refused text leaves the old value, and says so", async ({ app }) => {
  await app.open("#/series");
  await typeOver(app.field("Chance A wins a game"), "150%");
  await expect(app.alert).toContainText(/150%.*Showing p = 1\/2/);
  await expect(app.result).toHaveAttribute("data-probability", "7/8");
});

test("Enter in Numbers leaves its text in sight", async ({ app }) => {
  await app.open("#/game");
  await typeOver(app.field("Numbers"), "1, 5, 2\n\n");
  await app.expectNums([1, 5, 2]);
  await expect.poll(() => app.field("Numbers").evaluate((field) => field.scrollTop)).toBe(0);
});

test("a chosen reading outlasts the next edit", async ({ app, page }) => {
  await app.open("#/game");
  await typeOver(app.field("Numbers"), "3\n1 5 2");
  await app.expectNums([1, 5, 2]);
  await page.locator("[data-notice] button").first().click();
  await app.expectNums([3, 1, 5, 2]);
  await app.field("Numbers").press("ControlOrMeta+End");
  await page.keyboard.type("7");
  await app.expectNums([3, 1, 5, 27]);
});

test("Ctrl+Z undoes a long paste, and Ctrl+Shift+Z redoes it", async ({ app, page }) => {
  await app.open("#/game?nums=1,5,2&view=practice&ask=value&progress=1..");
  await app.field("Numbers").selectText();
  await page.keyboard.insertText(row(2_000).join(", "));
  await app.expectNums(row(2_000));
  await page.keyboard.press("ControlOrMeta+Z");
  await expect(app.field("Numbers")).toHaveValue("1, 5, 2");
  await expect(page.getByText("Answered 1 of 3")).toBeVisible();
  await page.keyboard.press("ControlOrMeta+Shift+Z");
  await app.expectNums(row(2_000));
});

test("a refused stake is explained beside its field", async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  await app.open("#/series");
  await typeOver(app.field("Stake"), "12x");
  await expect(app.result.getByRole("alert")).toContainText("Showing a stake of 64");
  await expect(app.alert).toBeInViewport();
  await expect(app.field("Stake")).toBeFocused();
});

test("with axes of games needed, Score says that it counts games won", async ({ app }) => {
  await app.open("#/series?axes=needed");
  await expect(app.field("Score")).toHaveAccessibleDescription(/games won/);
});
