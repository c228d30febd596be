// The drawn problem: what it lights, and how it changes the inputs.
import { expect, PHONE, test } from "../support/test.js";

const drawing = (page) => page.locator("[data-drawing]");
const picture = (page) => drawing(page).getByRole("img");

async function drag(page, handle, dx, dy) {
  const { x, y, width, height } = await handle.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + dx, y + height / 2 + dy, { steps: 6 });
  await page.mouse.up();
}

test("the jobs are drawn from the first step, and a cell lights its own", async ({ app, page }) => {
  await app.open("#/dp?problem=interval-scheduling");
  await expect(drawing(page)).toContainText("worth 7");
  await expect(page.locator("[data-lit]")).toHaveCount(0);
  await app.cell(0, 3).click();
  await expect(page.locator("[data-lit]")).toHaveCount(3);
});

test("pointing at an option shows the schedule that it leads to", async ({ app, page }) => {
  await app.open("#/dp?problem=interval-scheduling&step=7&cell=0,6");
  await expect(picture(page)).toHaveAccessibleName(/run from 1 to 4 and from 6 to 9/);
  await app.panel.getByText("Skip job 6").hover();
  await expect(picture(page)).toHaveAccessibleName(/run from 1 to 4 and from 5 to 7/);
});

test("a job is dragged, and the arrow keys still step", async ({ app, page }) => {
  await app.open("#/dp?problem=interval-scheduling&step=4");
  const job = page.getByRole("slider", { name: "Time of job 1" });
  await drag(page, job, (await job.boundingBox()).width / 2, 0);
  await expect(job).toHaveAttribute("aria-valuetext", "1 to 3");
  await app.expectStep(4);
  await page.keyboard.press("ArrowRight");
  await app.expectStep(5);
  await expect(page).toHaveURL(/in\.starts=1,1,3/);
  await page.reload();
  await expect(job).toHaveAttribute("aria-valuetext", "1 to 3");
});

test("a job keeps the focus as the keys move it past another", async ({ app, page }) => {
  await app.open("#/dp?problem=interval-scheduling");
  await page.getByRole("slider", { name: "Time of job 1" }).focus();
  for (let press = 0; press < 4; press++) await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("slider", { name: "Time of job 3" })).toBeFocused();
  await page.keyboard.type("40");
  await page.keyboard.press("Enter");
  await expect(drawing(page)).toContainText("worth 40");
  await expect(page.getByRole("slider", { name: "Time of job 3" })).toBeFocused();
  await expect(drawing(page).locator("[tabindex='0']")).toHaveCount(1);
});

test("a weight is clicked and typed, and a negative cycle is named", async ({ app, page }) => {
  await app.open("#/dp?problem=bellman-ford&in.n=3&in.edges=0,1,1;1,2,2;2,1,3&in.end=2&step=end");
  await expect(app.result).toHaveAttribute("data-answer", "3");
  await page.getByRole("spinbutton", { name: "Weight from 2 to 1" }).dblclick();
  await page.keyboard.type("-3");
  await page.keyboard.press("Enter");
  await expect(app.result).toHaveAttribute("data-answer", "negative cycle");
  await expect(drawing(page)).toContainText(/Negative cycle: . → . → . weighs −1/);
});

test("a refused or abandoned number changes nothing", async ({ app, page }) => {
  await app.open("#/dp?problem=knapsack");
  const weight = page.getByRole("spinbutton", { name: "Item 2 of weights" });
  for (const [text, key, alerts] of [
    ["0", "Enter", 1],
    ["abc", "Enter", 1],
    ["9", "Escape", 0],
  ]) {
    await app.press("Next step");
    await weight.click();
    await page.keyboard.type(text);
    await page.keyboard.press(key);
    await expect(app.alert).toHaveCount(alerts);
    await expect(weight).toHaveAttribute("aria-valuenow", "3");
  }
});

test("an obstacle is toggled by a click or by Space", async ({ app, page }) => {
  await app.open("#/dp?problem=grid-paths&in.grid=0,0;0,0&step=end");
  await page.getByRole("checkbox", { name: "Obstacle in row 0, column 1" }).click();
  await expect(app.result).toHaveAttribute("data-answer", "1");
  await page.getByRole("checkbox", { name: "Obstacle in row 0, column 0" }).focus();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Space");
  await expect(app.result).toHaveAttribute("data-answer", "0");
});

test("a locked drawing has no handles, and a large one is a sentence", async ({ app, page }) => {
  await app.open("#/dp?problem=knapsack&lock=1");
  await expect(drawing(page)).toBeVisible();
  await expect(page.getByRole("spinbutton")).toHaveCount(0);
  await app.open(`#/dp?problem=lis&in.nums=${[...Array(30).keys()]}`);
  await expect(page.getByText("A row of 30 items: too much to draw.")).toBeVisible();
  await expect(app.field("nums")).toBeVisible();
});

test("on a phone the drawing, the table and the headline are in view", async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  for (const problem of ["interval-scheduling", "knapsack", "lcs", "min-path", "bellman-ford"]) {
    await app.open(`#/dp?problem=${problem}`);
    await app.press("Next step", "Next step");
    for (const part of [drawing(page), app.panel.getByRole("heading").first()])
      await expect(part, problem).toBeInViewport({ ratio: 1 });
  }
});
