import { defineConfig } from "vitest/config";
import base from "../../vitest.config.js";

export default defineConfig({
  test: {
    ...base.test,
    include: ["test/postgres/**/*.test.ts"],
    exclude: [],
    globalSetup: "test/postgres/require-database.ts",
    // A take-over waits out ten seconds of silence, and some tests need several.
    testTimeout: 180_000,
    hookTimeout: 60_000,
  },
});
