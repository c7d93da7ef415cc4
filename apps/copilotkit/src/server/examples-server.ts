import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const MAIN = fileURLToPath(new URL("../../../examples/dist/main.js", import.meta.url));

/** Starts Waystate's examples on a free port, to end with this process. Resolves with the URL of their mount. */
export function startExamples(dataDir: string): Promise<string> {
  const child = spawn(process.execPath, [MAIN], {
    env: { ...process.env, PORT: "0", DATA_DIR: dataDir },
    stdio: ["ignore", "pipe", "inherit"],
  });
  process.once("exit", () => child.kill());
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => child.kill());
  child.once("exit", (code) => process.exit(code ?? 1));

  return new Promise((resolve) => {
    createInterface({ input: child.stdout }).on("line", (line) => {
      const url = /http:\/\/127\.0\.0\.1:\d+\/agents/.exec(line)?.[0];
      if (url) resolve(url);
    });
  });
}
