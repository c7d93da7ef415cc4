import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";
import { tempDir } from "../support/temp-dir.js";

const MODULES = join(import.meta.dirname, "../node_modules");
export const BIN = join(MODULES, "@waystate/cli/bin/waystate.js");

/** The workflow that `init` writes: `post`, which waits for an approval and then logs. */
export const POST = readFileSync(join(MODULES, "@waystate/cli/template/workflow.ts"), "utf8");

/** A folder with these files and the packages installed, in which the real command runs. */
export function project(files: Record<string, string> = {}) {
  const dir = tempDir();
  symlinkSync(MODULES, join(dir, "node_modules"), "junction");
  function write(name: string, text: string) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), text);
  }
  for (const [name, text] of Object.entries(files)) write(name, text);

  function start(args: string[], env: Record<string, string> = {}) {
    const child = spawn(process.execPath, [BIN, ...args], {
      cwd: dir,
      env: { PATH: process.env.PATH, ...env },
    });
    const printed = { stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"] as const)
      child[name].setEncoding("utf8").on("data", (text: string) => (printed[name] += text));
    const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
    const ended = once(child, "close").then(([code]) => ({ code: code as number | null, ...printed }));
    function stop(signal: NodeJS.Signals = "SIGTERM") {
      child.kill(signal);
      return ended;
    }
    onTestFinished(async () => {
      await stop("SIGKILL");
    });
    /** The next line of stdout. */
    async function line() {
      const next = await lines.next();
      if (next.done) throw new Error(`The command ended: ${JSON.stringify(await ended)}`);
      return next.value;
    }
    return { child, ended, stop, line, next: async () => JSON.parse(await line()) };
  }

  return {
    dir,
    write,
    start,
    /** Runs a command to its end. */
    run: (args: string[], { input = "", env = {} } = {}) => {
      const { child, ended } = start(args, env);
      child.stdin.end(input);
      return ended;
    },
    /** Starts `dev` or `serve` on a free port, and waits until it listens. */
    listen: async (args: string[], env: Record<string, string> = {}) => {
      const command = start([...args, "--port", "0", "--json"], env);
      const ready = await command.next();
      if (ready.event !== "listening") throw new Error(JSON.stringify(ready));
      return { ...command, ready, url: ready.url as string };
    },
  };
}

/** The same, but publishing takes until a file called `go` exists. */
export const SLOW_POST = `import { existsSync } from "node:fs";\n${POST}`.replace(
  /run: .*/,
  'run: async () => { while (!existsSync("go")) await new Promise((resolve) => setTimeout(resolve, 20)); },',
);
