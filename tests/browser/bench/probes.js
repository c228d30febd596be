/** Runs in the page before the app does, and leaves its instruments in `window.probes`. */
export function installProbes() {
  let memory;
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...parts) => {
    const made = await instantiate(...parts);
    memory = made.instance.exports.memory;
    return made;
  };
  const find = (selector) => document.querySelector(selector);
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

  async function answered() {
    // The last table stays on screen while a program runs.
    do await painted();
    while (!find("[data-result]") || !find("canvas") || find("progress"));
  }

  function enter(field, value) {
    field.value = value;
    field.dispatchEvent(new InputEvent("input", { bubbles: true }));
  }

  /** Script and layout. Yew renders in a microtask, so waiting out a few of them takes in all of its work. */
  async function cost(act, changes) {
    await painted();
    await new Promise((resolve) => setTimeout(resolve, 2));
    const [before, start] = [changes(), performance.now()];
    act();
    for (let turn = 0; turn < 20; turn++) await null;
    // After 16 ms of work Yew goes on in later tasks, and the wait for them counts too.
    if (performance.now() - start >= 15) await new Promise((resolve) => setTimeout(resolve));
    while (changes() === before && performance.now() - start < 1000)
      await new Promise((resolve) => setTimeout(resolve));
    document.body.getBoundingClientRect();
    const elapsed = performance.now() - start;
    if (changes() === before) throw new Error(`the page stayed at ${before} for the measured time`);
    return elapsed;
  }

  window.probes = {
    memory: () => memory.buffer.byteLength,

    /** Chromium reports only tasks of 50 ms or more, so that is the least that `longest` can be. */
    watchPaste() {
      this.pasted = new Promise((resolve) => {
        let longest = 50;
        const note = (tasks) =>
          (longest = Math.max(longest, ...tasks.getEntries().map((task) => task.duration)));
        new PerformanceObserver(note).observe({ type: "longtask" });
        const watch = async () => {
          const start = performance.now();
          await answered();
          const total = performance.now() - start;
          setTimeout(() => resolve({ total, longest, memory: memory.buffer.byteLength }), 500);
        };
        addEventListener("paste", watch, { capture: true, once: true });
      });
    },

    /** The baseline: only the answer, on one typed array. The better of two runs, so it is warmed up. */
    plainLoop(list) {
      const run = () => {
        const start = performance.now();
        const [nums, dp] = [Float64Array.from(list), Float64Array.from(list)];
        for (let d = 1; d < nums.length; d++) {
          for (let i = 0; i + d < nums.length; i++)
            dp[i] = Math.max(nums[i] - dp[i + 1], nums[i + d] - dp[i]);
        }
        window.plainAnswer = dp[0];
        return performance.now() - start;
      };
      return Math.min(run(), run());
    },

    async memoryOverEdits(nums, edits) {
      const sizes = [];
      for (let edit = 0; edit <= edits; edit++) {
        nums[edit * 37] += 1;
        enter(find("textarea"), nums.join(", "));
        await answered();
        sizes.push(memory.buffer.byteLength);
      }
      return [sizes[0], sizes.at(-1)];
    },

    /** Changes what an insertion costs, back and forth. */
    async editCosts() {
      const [costs, field] = [[], find(".editor textarea")];
      const source = field.value;
      for (let edit = 1; edit <= 21; edit++) {
        const text = source.replace("E(i, j - 1) + 1", `E(i, j - 1) + ${1 + (edit % 2)}`);
        const answer = () => find("[data-answer]")?.dataset.answer;
        costs.push(await cost(() => enter(field, text), answer));
      }
      return costs;
    },

    async dragChance() {
      const costs = [];
      for (let percent = 30; percent < 50; percent++) {
        costs.push(
          await cost(
            () => enter(find("input.chance"), percent),
            () => find("[data-result]").dataset.probability,
          ),
        );
      }
      return costs;
    },

    /** Steps forward and back at places all along the timeline, and drags the scrubber across it in 24 moves. */
    async stepCosts() {
      const slider = () => find(".scrubber input");
      const timed = (act) => cost(act, () => find(".position").textContent);
      const costs = { next: [], back: [], scrub: [] };
      const length = Number(slider().max);
      const stops = [
        ...new Set(Array.from({ length: 24 }, (_, move) => Math.floor((length * move) / 24))),
      ];
      find('[aria-label="Last step"]').click();
      for (let pass = 0; costs.scrub.length < 48; pass++) {
        for (const stop of stops) {
          const scrub = await timed(() => enter(slider(), stop));
          const next = await timed(() => find('[aria-label="Next step"]').click());
          const back = await timed(() => find('[aria-label="Previous step"]').click());
          // The first pass warms the code up.
          if (pass > 0)
            Object.entries({ next, back, scrub }).forEach(([kind, value]) =>
              costs[kind].push(value),
            );
        }
      }
      return costs;
    },
  };
}
