// Tables that are not grids, and the graph of subproblems.
import { expect, overflow, PHONE, test } from "../support/test.js";

const TREE = "#/dp?problem=tree-independent-set&in.parents=-1,0,0,1,1&in.weights=1,5,2,3,4";

test("a tree's cells are clicked, walked and read on the tree", async ({ app, page }) => {
  await app.open(`${TREE}&step=end`);
  await expect(page.locator("[data-drawing]")).toHaveCount(1);
  await expect(page.locator("[data-cell]")).toHaveCount(10);
  await app.cell(1, 0).click();
  await expect(app.cell(1, 0)).toHaveAttribute("data-value", "7");
  await expect(page.locator("[data-lit]")).toHaveCount(3);
  await expect(page.locator("[data-read]")).toHaveCount(4);
  await page.keyboard.press("ArrowRight");
  await expect(app.cell(1, 1)).toHaveAttribute("aria-selected", "true");
  await page.keyboard.press("ArrowRight");
  await expect(app.cell(2, 0)).toHaveAttribute("aria-selected", "true");
});

test("a weight is changed on the tree and on the DAG", async ({ app, page }) => {
  await app.open(`${TREE}&step=end`);
  await page.getByLabel("Weight of vertex 2").press("ArrowUp");
  await expect(page).toHaveURL(/in\.weights=1,5,3,3,4/);
  await app.open("#/dp?problem=dag-path&in.n=3&in.edges=0,1,2;1,2,3&step=end");
  await page.getByLabel("Weight of edge 1 → 2").press("ArrowUp");
  await expect(page).toHaveURL(/in\.edges=0,1,2;1,2,4/);
});

test("Practice asks for a cell on the tree", async ({ app, page }) => {
  await app.open(`${TREE}&view=practice&ask=value`);
  const [vertex, state] = await app.asked();
  await expect(app.cell(vertex, state)).not.toHaveAttribute("data-value");
  await app.answer(-99);
  await expect(app.feedback).toHaveAttribute("data-feedback", "wrong");
  await expect(page.locator("[data-drawing]")).toHaveCount(1);
});

test("a phone keeps the round at hand in view, and the one that it reads", async ({
  app,
  page,
}) => {
  await page.setViewportSize(PHONE);
  await app.open("#/dp?problem=floyd-warshall");
  await expect(page.locator("[data-cell]")).toHaveCount(80);
  await app.press("Next step", "Next step", "Next step");
  for (const column of [8, 15]) await expect(app.cell(0, column)).toBeInViewport({ ratio: 1 });
  expect((await overflow(page))[0]).toBe(0);
});

test("the graph of subproblems steps like the table, and stays in the link", async ({
  app,
  page,
}) => {
  await app.open("#/game?nums=3,9,1,2");
  await app.menu("Options");
  await app.field("Graph of subproblems").check();
  await expect(page).toHaveURL(/graph=1/);
  await page.reload();
  await expect(page.getByText("is a topological order")).toBeVisible();
  await expect(page.locator("[data-cell]")).toHaveCount(10);
  await app.press("Next step");
  await expect(page.locator("[data-value]")).toHaveCount(7);
  await expect(page.locator("[data-read]")).toHaveCount(2);

  await app.open("#/series?n=20&graph=1");
  await expect(page.getByText("too large to draw")).toBeVisible();
  await expect(app.cell(0, 0)).toBeAttached();
});
