import { configDefaults, defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,apps}/*/src/**/*.test.ts", "test/**/*.test.ts"],
    // These need a database: `npm run test:postgres`.
    exclude: [...configDefaults.exclude, "test/postgres/**"],
    setupFiles: ["test/support/fail-on-warning.ts"],
    // A ceiling for a hung test on a busy machine. No test asserts on time.
    testTimeout: 60_000,
    // Node loads the built packages itself, exactly as it does for an application.
    server: { deps: { external: [/\/dist\//] } },
  },
});
