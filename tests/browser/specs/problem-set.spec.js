// The shipped problem set, from Share to the grade that an LMS holds.
import { moodle, unpack } from "../support/moodle.js";
import { chance, lead } from "../support/oracles.js";
import { APP } from "../support/setup.js";
import { expect, test } from "../support/test.js";

test.use({ actionTimeout: 30_000 });

const WEIGHTS = [1, 2, 2, 1, 1, 3, 3];

const KNAPSACK = `def best(i, w):
    if i == 0:
        return 0
    options = [best(i - 1, w)]
    if weights[i - 1] <= w:
        options.append(values[i - 1] + best(i - 1, w - weights[i - 1]))
    return max(options)`;

/** The most from houses that are not neighbours, by trying every choice. */
function haul(nums) {
  let best = 0;
  for (let robbed = 0; robbed < 1 << nums.length; robbed++) {
    if (robbed & (robbed >> 1)) continue;
    const taken = nums.filter((_, house) => (robbed >> house) & 1);
    best = Math.max(
      best,
      taken.reduce((sum, money) => sum + money, 0),
    );
  }
  return best;
}

const numbersIn = (text) => text.match(/\d+/g).map(Number);

/** The inputs of the three tables, as the teacher finds them under Share. */
async function tablesOf(app, page, id) {
  await app.menu("See a student's tasks");
  await app.field("Student ID").fill(id);
  const [street, game, match] = await page
    .locator(".instances a")
    .evaluateAll((links) => links.map((link) => link.getAttribute("href")));
  const read = async (link, ...fields) => {
    await app.open(link.replace(APP, ""));
    const texts = await Promise.all(fields.map((name) => app.field(name).inputValue()));
    return numbersIn(texts.join(" "));
  };
  return {
    houses: await read(street, "nums"),
    row: await read(game, "Numbers"),
    match: await read(match, "Wins needed", "Chance A wins a game"),
  };
}

/** Waits for the next question, so that its cell is the one that is read. */
async function moveOn(student, act) {
  const heading = student.panel.locator("h2").first();
  const before = await heading.textContent();
  await act();
  await expect(heading).not.toHaveText(before);
}

async function runLoops(student, verdict) {
  await student.press("Run");
  await expect(student.feedback).toHaveAttribute("data-feedback", verdict, { timeout: 30_000 });
}

async function submit(student, code, verdict) {
  await student.field("Your recurrence").fill(code);
  await student.press("Check");
  await expect(student.feedback).toHaveAttribute("data-feedback", verdict, { timeout: 120_000 });
}

test("the problem set is exported, done and handed in, and the LMS holds its true grade", async ({
  app,
  page,
}) => {
  test.setTimeout(400_000);
  const address = await unpack(app, page, "#/lesson?id=problem-set");
  const { houses, row, match } = await tablesOf(app, page, "ada");
  let student = await moodle(page, address, { student: "ada" });
  const marks = [];
  const expectGrade = async (mark, status = "incomplete") => {
    marks.push(mark);
    const earned = marks.reduce((sum, each, task) => sum + each * WEIGHTS[task], 0);
    const grade = Math.round((100 * earned) / WEIGHTS.reduce((sum, weight) => sum + weight));
    await expect.poll(student.grade).toEqual([`${grade}`, status]);
    await expect(student.homework).toContainText(`Grade ${grade}%`);
  };

  // All right, after one hint.
  await student.press("Hint");
  for (let count = 2; count <= houses.length; count++) {
    await moveOn(student, () => student.answer(haul(houses.slice(0, count))));
  }
  await expectGrade(1 - 0.1 / (houses.length - 1));

  // Three of ten are wrong at first.
  await student.press("Task 2");
  await student.expectNums(row);
  for (let question = 0; question < 10; question++) {
    const [i, j] = await student.asked();
    if (question < 3) await student.answer(999);
    await moveOn(student, () => student.answer(lead(row.slice(i, j + 1))));
  }
  await expectGrade(7 / 10);

  // The first answer is shown.
  const [wins, ...odds] = match;
  await moveOn(student, () => student.press("Task 3"));
  await moveOn(student, () => student.press("Hint", "Another hint", "Show the answer"));
  for (let question = 1; question < wins * wins; question++) {
    const [a, b] = await student.asked();
    await moveOn(student, () => student.answer(chance(wins - a, wins - b, odds[0], odds[1])));
  }
  await expectGrade(1 - 1 / (wins * wins));

  // The count of reads is wrong at first.
  await student.press("Task 4");
  await student.field("Loops").selectOption("i outside, w inside");
  await runLoops(student, "right");
  for (const choice of ["O(n²)", "O(n)", "O(1)", "O(n²)"]) await student.press(choice);
  await expectGrade(3 / 4);

  await student.press("Save and exit");
  student = await moodle(page, address, { student: "ada", record: await student.leave() });

  // The loops are wrong at first.
  await student.press("Task 5");
  await student.field("Loops").selectOption("i outside, j inside");
  await runLoops(student, "wrong");
  const outer = page.frameLocator("iframe").getByRole("group", { name: "Outer loop" });
  await outer.getByRole("button").last().click();
  await runLoops(student, "right");
  for (const choice of ["O(n²)", "O(n)", "O(n³)"]) await student.press(choice);
  await expectGrade(3 / 4);

  // Two hints, whose cost outlasts the attempt.
  await student.press("Task 6", "Hint", "Another hint", "Start again", "Start attempt 2");
  await expect(student.homework).toContainText("at most 80%");
  await submit(student, KNAPSACK, "right");
  await expectGrade(0.8);

  await student.press("Task 7");
  await submit(student, "def edits(i, j):\n    return abs(i - j)", "wrong");
  await student.press("Hand in", "Hand it in");
  await expectGrade(0, "completed");

  const record = await student.leave();
  student = await moodle(page, address, { student: "ada", record });
  await expect(student.homework).toContainText(`Grade ${record["cmi.core.score.raw"]}%`);
  expect(await student.leave()).toEqual(record);
});
