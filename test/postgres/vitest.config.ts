import { defineConfig } from "vitest/config";
import { common } from "../../vitest.config.js";

export default defineConfig({
  test: {
    ...common,
    include: ["test/postgres/**/*.test.ts"],
    globalSetup: "test/postgres/require-database.ts",
    maxWorkers: "100%",
  },
});
