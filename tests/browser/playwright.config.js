import { defineConfig } from "@playwright/test";

import { launchOptions, PORT } from "./support/setup.js";

export default defineConfig({
  outputDir: "../../target/browser-tests",
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  // A test that passes only on its second try is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: "dot",
  use: {
    baseURL: `http://127.0.0.1:${PORT}/`,
    viewport: { width: 1280, height: 720 },
    launchOptions,
  },
  webServer: { command: "node support/server.js", port: PORT },
  projects: [
    { name: "chromium", testDir: "specs" },
    { name: "extra", testDir: "extra", timeout: 240_000 },
  ],
});
