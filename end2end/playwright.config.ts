import { defineConfig } from "@playwright/test";

export default defineConfig({
  // Software WebGL takes every core there is, so tests run one at a time and are given long to finish.
  workers: 1,
  timeout: 240_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  forbidOnly: true,
  projects: [
    { name: "tests", testDir: "tests" },
    { name: "bench", testDir: "bench" },
  ],
  use: {
    actionTimeout: 30_000,
    launchOptions: {
      executablePath: process.env.CHROMIUM,
      args: [
        "--use-angle=swiftshader",
        "--enable-unsafe-swiftshader",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-quic",
        "--no-proxy-server",
        // Browsers trust localhost. This name gets only what a tablet on the local network gets.
        "--host-resolver-rules=MAP bridge.test 127.0.0.1",
      ],
    },
  },
});
