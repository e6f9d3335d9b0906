import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    // Many tests start real servers and processes; the limit is there to catch hangs, not slowness.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
