// The two built-in problems at their largest.
import { row } from "../support/oracles.js";
import {
  FRAME_MS,
  heading,
  inPage,
  mb,
  median,
  medians,
  ms,
  paste,
  report,
  times,
} from "./harness.js";

/** A paste into a fresh page, and then the plain loop on the same numbers. */
function pasteRow(nums, separator) {
  return medians(5, () =>
    inPage("", async (page) => ({
      ...(await paste(page, "Numbers", nums.join(separator))),
      baseline: await page.evaluate((nums) => window.probes.plainLoop(nums), nums),
    })),
  );
}

function reportPaste(name, { total, baseline, longest }) {
  const result = `${ms(total)}, ${times(total / baseline)} the plain loop's ${ms(baseline)}`;
  report(`Paste of ${name} to painted answer`, result, "0.5×", total <= baseline / 2);
  report("Longest main-thread task meanwhile", ms(longest), "100 ms", longest <= 100);
}

export async function large() {
  heading("Large input");
  const [small, full] = [await pasteRow(row(1_000), ", "), await pasteRow(row(10_000), ", ")];
  reportPaste("10,000 numbers", full);
  reportPaste("a column of 10,000 numbers up to 10⁹", await pasteRow(row(10_000, 1e9), "\n"));
  const growth = `${ms(small.total)} to ${ms(full.total)}, ${times(full.total / small.total)}`;
  report("Time from 1,000 to 10,000 numbers", growth, "100×", full.total <= 100 * small.total);

  const [first, peak] = await inPage("", (page) =>
    page.evaluate((nums) => window.probes.memoryOverEdits(nums, 200), row(10_000)),
  );
  const memory = `${mb(first)}, then ${mb(peak)}`;
  report(
    "Memory at 10,000 numbers, then its peak over 200 edits",
    memory,
    "64 MB",
    peak <= 2 ** 26,
  );

  const drag = median(
    await inPage("#/series?n=1000", (page) => page.evaluate(() => window.probes.dragChance())),
  );
  report("One move of the p slider at n = 1,000", ms(drag), "16.7 ms", drag <= FRAME_MS);
}
