import { Session } from "node:inspector";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

/** The files outside `node_modules` that this process has imported. */
export function importedFiles(): string[] {
  const files = Object.keys(createRequire(import.meta.url).cache);
  // That cache has TypeScript, CommonJS and JSON. Only the debugger can list the ES modules.
  const session = new Session();
  session.connect();
  session.on("Debugger.scriptParsed", ({ params }) => {
    if (params.isModule && params.url.startsWith("file:")) files.push(fileURLToPath(params.url));
  });
  session.post("Debugger.enable");
  session.disconnect();
  return files.filter((file) => !/[\\/]node_modules[\\/]/.test(file));
}
