// Work is never lost without a way back.
import { row } from "../support/oracles.js";
import { expect, test } from "../support/test.js";

const answered = (page, count) => expect(page.getByText(`Answered ${count} of`)).toBeVisible();
const position = (app) => app.field("Timeline");

async function answerTwo(app) {
  await app.open("#/game?nums=1,5,2&view=practice&ask=value");
  for (const value of ["4", "3"]) {
    await app.field("Your answer").pressSequentially(value);
    await app.field("Your answer").press("Enter");
  }
}

test("answers outlast a reload from another view", async ({ app, page }) => {
  await answerTwo(app);
  await app.press("Table");
  await page.reload();
  await app.press("Practice");
  await answered(page, 2);
});

test("answers come back with their row", async ({ app, page }) => {
  await answerTwo(app);
  await app.field("Numbers").press("End");
  await page.keyboard.type("7");
  await answered(page, 0);
  await page.keyboard.press("Backspace");
  await answered(page, 2);
  await expect(app.button("Bring back my answers")).toHaveCount(0);
});

test("answers come back with their p, however it is written", async ({ app, page }) => {
  await app.open("#/series?n=3&p=3/10&view=practice&ask=value&progress=1...");
  await app.field("Drag p").press("ArrowRight");
  await answered(page, 0);
  await app.field("Drag p").press("ArrowLeft");
  await answered(page, 2);
  await app.field("Chance A wins a game").selectText();
  await page.keyboard.type("30%");
  await answered(page, 2);
});

test("undo brings back the work and leaves the theme", async ({ app, page }) => {
  await answerTwo(app);
  await app.press("Random");
  await app.menu("Options");
  await app.field("Theme").selectOption("Dark");
  await page.keyboard.press("Escape");
  await app.press("Bring back my answers");
  await app.expectNums([1, 5, 2]);
  await answered(page, 2);
  await expect(page.locator(".app")).toHaveAttribute("data-theme", "dark");
});

test("a match played by hand outlasts the player, a new seed and a click", async ({
  app,
  page,
}) => {
  await app.open("#/series?n=2&p=0.99&view=simulate&progress=1..&ask=value");
  await app.press("B wins a game");
  await app.field("Timeline").press("Home");
  await app.press("Next step", "New seed");
  await expect(page).toHaveURL(/games=B&/);
  await expect(page.getByRole("button", { name: /Bring back/ })).toHaveCount(0);
  await app.cell(1, 0).click();
  await expect(position(app)).toHaveValue("0");
  await app.press("Bring back my games");
  await expect(app.field("Score")).toHaveValue("0-0");
  await expect(page).toHaveURL(/games=B&/);
});

test("games drawn by chance go with their p", async ({ app, page }) => {
  await app.open("#/series?n=4&p=0&view=simulate");
  await app.press("Last step");
  await expect(position(app)).toHaveValue("4");
  await app.field("Chance A wins a game").selectText();
  await page.keyboard.type("1");
  await expect(position(app)).toHaveValue("0");
});

test("the scrubber can be dragged past an early end and back", async ({ app, page }) => {
  await app.open("#/series?n=7&p=1&view=simulate");
  const { x, y, width, height } = await position(app).boundingBox();
  await page.mouse.move(x + 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width, y + height / 2, { steps: 15 });
  await expect(position(app)).toHaveValue("7");
  await page.mouse.move(x, y + height / 2, { steps: 15 });
  await expect(position(app)).toHaveValue("0");
});

test("Next replays the challenge's move that Previous took back", async ({ app, page }) => {
  await app.open("#/game?view=challenge");
  await app.press("Take left", "Previous step", "Next step");
  await expect(page.locator('[data-move="1"]')).toHaveAttribute("data-index", "0");
});

test("the app opens the link that it wrote for too long an exercise", async ({ app, page }) => {
  await app.open(`#/game?nums=${row(13)}&view=practice&present=1`);
  await page.keyboard.press("PageDown");
  await page.reload();
  await expect(page.locator(".picture")).toContainText("at most 12 numbers");
  await expect(app.alert).toHaveCount(0);
});

test("Page Up takes back a reveal in Present", async ({ app, page }) => {
  await app.open("#/game?view=practice&ask=value&present=1");
  for (let press = 0; press < 3; press++) await page.keyboard.press("PageDown");
  await answered(page, 1);
  await page.keyboard.press("PageUp");
  await answered(page, 0);
});

test("a program's inputs and answers outlast a reload from another tab", async ({ app, page }) => {
  await app.open("#/game");
  await page.getByRole("tab", { name: "More problems" }).click();
  await app.field("a").selectText();
  await page.keyboard.type("sit");
  await app.press("Next step");
  await app.expectStep(16);
  await app.press("Practice");
  await app.cell(1, 1).click();
  await answered(page, 1);
  await page.getByRole("tab", { name: "Predict the Winner" }).click();
  await page.reload();
  await page.getByRole("tab", { name: "More problems" }).click();
  await expect(app.field("a")).toHaveValue("sit");
  await answered(page, 1);
});
