// Answers that others have published, entered through the page.
import { asNumber } from "../support/oracles.js";
import { expect, test } from "../support/test.js";

const GAMES = [
  [
    "LeetCode 486, example 1",
    [1, 5, 2],
    { "first-wins": false, "first-total": 3, "second-total": 5 },
  ],
  [
    "LeetCode 486, example 2",
    [1, 5, 233, 7],
    { "first-wins": true, "first-total": 234, "second-total": 12 },
  ],
  ["LeetCode 877, example", [5, 3, 4, 5], { "first-wins": true }],
  ["LeetCode 486, often reported as wrong", [0, 0, 7, 6, 5, 6, 1], { "first-wins": false }],
  ["LeetCode 486, an exact tie", [1, 5, 2, 4, 6], { "first-wins": true }],
  ["LeetCode, lost by greedy play", [3, 2, 10, 4], { "first-wins": true }],
  [
    "AtCoder dp_l, sample 1",
    [10, 80, 90, 30],
    { margin: 10, "first-total": 110, "second-total": 100 },
  ],
  [
    "AtCoder dp_l, sample 2",
    [10, 100, 10],
    { margin: -80, "first-total": 20, "second-total": 100 },
  ],
  ["AtCoder dp_l, sample 4", Array(5).fill([1e9, 1]).flat(), { margin: 4_999_999_995 }],
  ["CSES 1097, sample", [4, 5, 1, 3], { "first-total": 8 }],
  ["IOI 1996, A Game, sample", [4, 7, 2, 9, 5, 2], { "first-total": 18, "second-total": 11 }],
  ["GeeksforGeeks, Optimal Strategy for a Game", [8, 15, 3, 7], { "first-total": 22 }],
];

const MATCHES = [
  ["Dasgupta, Papadimitriou and Vazirani, exercise 6.15", 4, "1/2", "3-1", "7/8"],
  ["Pascal, 1654: 48 of 64 pistoles", 3, "1/2", "2-1", "3/4"],
  ["Pascal, 1654: 56 of 64 pistoles", 3, "1/2", "2-0", "7/8"],
  ["Fermat, 1654", 3, "1/2", "1-0", "11/16"],
  ["A best of seven at 60%", 4, "3/5", "0-0", "0.710208"],
];

for (const [source, nums, answer] of GAMES) {
  test(source, async ({ app }) => {
    await app.open("#/game");
    await app.field("Numbers").fill(nums.join(", "));
    await app.press("Last step");
    for (const [name, value] of Object.entries(answer))
      await expect(app.result).toHaveAttribute(`data-${name}`, `${value}`);
  });
}

for (const [source, n, p, score, answer] of MATCHES) {
  test(source, async ({ app }) => {
    await app.open("#/series");
    await app.field("Wins needed").fill(`${n}`);
    await app.field("Chance A wins a game").fill(p);
    await app.field("Score").fill(score);
    await expect(app.panel.locator(".derivation h2")).toContainText(answer);
    expect(asNumber(await app.result.getAttribute("data-probability"))).toBeCloseTo(
      asNumber(answer),
      12,
    );
  });
}
