// Stand-ins for the SPLICE hosts Runestone and OpenDSA.
import { launchOptions } from "./setup.js";
import { host, iframe } from "./test.js";

/**
 * Playwright's own flags deny a cross-site frame its storage, which a student's browser allows. The
 * last list of features wins, so this one repeats those that Playwright relies on.
 */
export const WITH_FRAME_STORAGE = {
  launchOptions: {
    ...launchOptions,
    args: [
      ...launchOptions.args,
      "--disable-features=AvoidUnnecessaryBeforeUnloadCheckSync,HttpsUpgrades,PaintHolding,MediaRouter,OptimizationHints",
    ],
  },
};

/**
 * Runs in the book's page, whose storage stands for the server. It names no student, and its state
 * is undefined both for a new student and while `window.isDown`. A grader's reports are dropped.
 */
function runestoneScript({ student, isDown = false, isGrader = false }) {
  Object.assign(window, { student, isDown });
  addEventListener("message", ({ data, source }) => {
    if (data.subject === "SPLICE.reportScoreAndState" && !isGrader) {
      const row = { percent: data.score, answer: JSON.stringify(data.state) };
      localStorage.setItem(window.student, JSON.stringify(row));
    } else if (data.subject === "SPLICE.getState") {
      const row = window.isDown ? null : JSON.parse(localStorage.getItem(window.student));
      const reply = { subject: "SPLICE.getState.response", message_id: data.message_id };
      /** @type {Window} */ (source).postMessage({ ...reply, state: row?.answer }, "*");
    }
  });
}

/** Opens `link` in a book. `options` are those of `runestoneScript`. */
export async function runestone(page, link, options) {
  const script = `<script>(${runestoneScript})(${JSON.stringify(options)})</script>`;
  const frame = page.frameLocator("iframe");
  return {
    ...(await host(page, script + iframe(link))),
    homework: frame.getByRole("region", { name: "Homework" }),
    notice: frame.locator("[data-record]"),
    /** The student's row on the server, or null. */
    row: () => page.evaluate((id) => JSON.parse(localStorage.getItem(id)), options.student),
  };
}

/** OpenDSA never replies, and throws on any state of ours. `window.thrown` counts that. */
export function openDsa(page, link) {
  const script = `<script>thrown = 0;
    addEventListener("message", ({ data }) => data.state && thrown++)</script>`;
  return host(page, script + iframe(link));
}
