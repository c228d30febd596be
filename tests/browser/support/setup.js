import { fileURLToPath, pathToFileURL } from "node:url";

export const PORT = Number(process.env.DP_STEPPER_TEST_PORT ?? 41_873);
export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));
export const SINGLE_FILE = pathToFileURL(`${ROOT}dist/dp-stepper.html`).href;

// Two names for one server give two origins.
export const APP = `http://127.0.0.1:${PORT}/`;
export const HOST = `http://localhost:${PORT}/`;

export const launchOptions = {
  executablePath: process.env.CHROMIUM,
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
};
