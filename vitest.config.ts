import { configDefaults, defineConfig } from "vitest/config";

/** What every suite has in common. */
export const common = {
  setupFiles: ["test/support/fail-on-warning.ts", "test/support/seed-properties.ts"],
  // Ceilings for a hung test on a busy machine. No test asserts on time.
  testTimeout: 180_000,
  hookTimeout: 180_000,
  expect: { poll: { timeout: 90_000 } },
  // Node loads the built packages itself, exactly as it does for an application.
  server: { deps: { external: [/\/dist\//] } },
};

/** These measure the heap, or run programs that leave their servers listening. */
const NEED_THEIR_OWN_PROCESS = [
  "test/capacity/ended-runs.test.ts",
  "test/docs/samples.test.ts",
  "test/engine/storage.test.ts",
  "test/safety/timers.test.ts",
];

export default defineConfig({
  test: {
    // The default leaves a core idle, which on a small machine is half of them.
    maxWorkers: "100%",
    projects: [
      {
        test: {
          ...common,
          name: "shared",
          include: ["{packages,apps}/*/src/**/*.test.ts", "test/**/*.test.ts"],
          // test/postgres needs a database: `npm run test:postgres`.
          exclude: [...configDefaults.exclude, ...NEED_THEIR_OWN_PROCESS, "test/postgres/**"],
          // Loading the dependencies takes longer than most files' tests, so a worker keeps them.
          isolate: false,
          setupFiles: ["test/support/reset-worker.ts", ...common.setupFiles],
        },
      },
      { test: { ...common, name: "isolated", include: NEED_THEIR_OWN_PROCESS } },
    ],
  },
});
