import { defineConfig } from "vite";

export default defineConfig({
  root: "src/page",
  logLevel: "warn",
  build: {
    outDir: "../../dist/page",
    emptyOutDir: true,
    chunkSizeWarningLimit: 1000,
    // The hooks say "use client", which means nothing to a page with no server components.
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
});
