import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    // Many tests start real servers and processes; the limit is there to catch hangs, not slowness.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    // They spend much of their time waiting on those, so no core need be kept free.
    maxWorkers: "100%",
    globalSetup: "tests/support/scratch-folder.ts",
  },
});
