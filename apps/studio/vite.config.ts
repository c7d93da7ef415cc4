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
    chunkSizeWarningLimit: 2000,
    license: { fileName: "licenses.md" },
  },
});
