// A student who never errs, and has only the keyboard. Answers come from the oracles.
import { chance, lead } from "./oracles.js";

/** The default exercise of each tab, with what its seed is known to give. */
export const EXERCISES = [
  {
    link: "#/game?view=practice&seed=1",
    questions: 22,
    ...gameOn([4, 1, 5, 12, 5]),
  },
  {
    link: "#/series?view=practice&seed=1",
    questions: 15,
    ready: [
      [2, 2],
      [1, 2],
      [2, 1],
    ],
    reads: (i, j) => [
      [i + 1, j],
      [i, j + 1],
    ],
    value: (i, j) => chance(3 - i, 3 - j, 3, 10),
  },
];

export function gameOn(nums) {
  const value = (i, j) => lead(nums.slice(i, j + 1));
  return {
    // The first three cells that can be filled, in turn.
    ready: [
      [0, 1],
      [1, 2],
      [0, 2],
    ],
    reads: (i, j) => [
      [i + 1, j],
      [i, j - 1],
    ],
    value,
    isLeftBest: (i, j) => BigInt(nums[i]) - value(i + 1, j) === value(i, j),
  };
}

/** Runs in the page: what a student sees of the open question. */
function look() {
  const place = (cell) => cell?.dataset.cell.split(",").map(Number);
  const grid = document.querySelector("[role=grid]");
  return {
    heading: document.querySelector(".panel h2").textContent,
    reply: document.querySelector(".reply")?.textContent,
    asked: place(document.querySelector("[data-asked]")),
    cursor: place(document.getElementById(grid.getAttribute("aria-activedescendant"))),
    // Focus moves on after the page is drawn, and a student waits to see where.
    focus: document.activeElement.getAttribute("role") ?? document.activeElement.tagName,
  };
}

/**
 * Answers every question and gives the closing heading. The table must have focus.
 * `browser.press` sends one key by name, and `browser.run` calls a function in the page.
 */
export async function answerAll(browser, exercise, expect) {
  const see = () => browser.run(look);
  const pressAndWait = async (key, part) => {
    const before = (await see())[part];
    await browser.press(key);
    await expect.poll(async () => (await see())[part]).not.toEqual(before);
  };
  const walkTo = async ([i, j]) => {
    for (;;) {
      const [row, column] = (await see()).cursor;
      if (row === i && column === j) return;
      // Up and right first, which never leaves the game's triangle.
      const ways = [
        [row > i, "ArrowUp"],
        [column < j, "ArrowRight"],
        [row < i, "ArrowDown"],
        [column > j, "ArrowLeft"],
      ];
      await pressAndWait(ways.find(([isNeeded]) => isNeeded)[1], "cursor");
    }
  };
  const expectFocus = (focus) => expect.poll(async () => (await see()).focus).toBe(focus);

  const ready = [...exercise.ready];
  for (;;) {
    // The table may be drawn a moment after the question.
    const isDrawn = ({ heading, asked }) => /^(Done|Which cell can)/.test(heading) || !!asked;
    await expect.poll(async () => isDrawn(await see())).toBe(true);
    const { heading, asked } = await see();
    if (heading.startsWith("Done")) return heading;
    if (heading.startsWith("Which cell can")) {
      await expectFocus("grid");
      await walkTo(ready.shift());
    } else if (heading.startsWith("Which two cells")) {
      const [first, second] = exercise.reads(...asked);
      await walkTo(first);
      await pressAndWait("Enter", "reply");
      await walkTo(second);
    } else if (heading.startsWith("Which end")) {
      await expectFocus("BUTTON");
      if (!exercise.isLeftBest(...asked)) await browser.press("Tab");
    } else {
      await expectFocus("INPUT");
      for (const key of `${exercise.value(...asked)}`) await browser.press(key);
    }
    await pressAndWait("Enter", "heading");
  }
}
