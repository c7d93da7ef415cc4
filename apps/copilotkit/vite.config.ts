import { defineConfig } from "vite";

export default defineConfig({
  root: "src/page",
  logLevel: "warn",
  build: {
    outDir: "../../dist/page",
    emptyOutDir: true,
    reportCompressedSize: false,
    // CopilotKit's chat brings large diagram and highlighting chunks, which load only when a reply needs them.
    chunkSizeWarningLimit: 4000,
    // Its components say "use client", which means nothing in a page with no server rendering.
    rolldownOptions: { checks: { moduleLevelDirective: false, pluginTimings: false } },
  },
});
