import { defineConfig } from "vitest/config";
import { common } from "../../vitest.config.js";

export default defineConfig({
  test: {
    ...common,
    include: ["test/browser/*.spec.ts"],
    fileParallelism: false,
    testTimeout: 300_000,
  },
});
