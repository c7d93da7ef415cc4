import { defineConfig } from "vitest/config";

export default defineConfig({
  // Ceilings for a hung test on a busy machine. No test asserts on time.
  test: {
    env: { COPILOTKIT_TELEMETRY_DISABLED: "true" },
    server: { deps: { external: [/\/dist\//] } },
    include: ["test/*.test.ts"],
    testTimeout: 240_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
