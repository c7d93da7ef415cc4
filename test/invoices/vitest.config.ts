import { defineConfig } from "vitest/config";
import { common } from "../../vitest.config.js";

export default defineConfig({
  test: {
    ...common,
    include: ["test/invoices/*.benchmark.ts"],
    // A run gives up by itself once no thread ends.
    testTimeout: 0,
    disableConsoleIntercept: true,
  },
});
