import { defineConfig } from "vitest/config";
import { common } from "../../vitest.config.js";

export default defineConfig({
  test: {
    ...common,
    include: ["test/postgres/**/*.test.ts"],
    globalSetup: "test/postgres/require-database.ts",
    maxWorkers: "100%",
    // A take-over waits out ten seconds of silence, and some tests need several.
    testTimeout: 180_000,
    hookTimeout: 60_000,
  },
});
