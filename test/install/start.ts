import { spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";
import { sparePort } from "../support/spare-port.js";
import { eventually } from "../support/waiting.js";
import { bash, userEnv } from "./shell.js";

/** Runs a line of shell that starts a server, with a free `PORT`, and waits until that answers. */
export async function start(cwd: string, command: string, env = {}) {
  const port = await sparePort();
  const child = spawn("bash", bash(command), {
    cwd,
    env: { ...userEnv, ...env, PORT: String(port) },
    stdio: ["ignore", "pipe", "inherit"],
    // In a group of its own, since a package manager does not pass a signal on to its script.
    detached: true,
  });
  const closed = once(child, "close");
  onTestFinished(async () => {
    if (child.exitCode === null) process.kill(-child.pid!);
    await closed;
  });
  let printed = "";
  child.stdout.on("data", (chunk: Buffer) => (printed += chunk.toString()));
  const origin = `http://127.0.0.1:${port}`;
  await eventually(() => fetch(`${origin}/agents`), 200);
  return { origin, printed: () => printed };
}
