import { defineConfig } from "vite";

export default defineConfig({
  root: "src/page",
  // Relative, so that the page works under any mount path.
  base: "./",
  logLevel: "warn",
  build: {
    outDir: "../../dist/static",
    emptyOutDir: true,
    // The content security policy allows files only.
    assetsInlineLimit: 0,
    // The first to have light-dark(), which the theme switch needs as it is written.
    cssTarget: ["chrome123", "firefox120", "safari17.5"],
    chunkSizeWarningLimit: 2000,
    // Libraries say "use client", which means nothing to a page with no server components.
    rolldownOptions: { checks: { moduleLevelDirective: false } },
    license: { fileName: "licenses.md" },
  },
});
