import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";

const MOUNT = /http:\/\/127\.0\.0\.1:\d+\/agents/;

/**
 * Starts `script` with Node, through the command `launcher` if there is one. `listening` gives the URL of
 * its mount, or nothing if it exits before printing one.
 */
export function spawnServer(
  script: string,
  env: Record<string, string>,
  launcher: string[] = [],
  url = MOUNT,
) {
  const [command, ...args] = [...launcher, process.execPath, script];
  const child = spawn(command, args, { env: { PATH: process.env.PATH, ...env }, stdio: "pipe" });
  const exited = once(child, "close").then(() => ({ code: child.exitCode, signal: child.signalCode }));
  let stderr = "";
  child.stderr.on("data", (chunk: Buffer) => (stderr += chunk.toString()));
  const kill = async (signal: NodeJS.Signals = "SIGKILL") => {
    child.kill(signal);
    return (await exited).code;
  };
  onTestFinished(async () => {
    await kill();
  });

  async function listen() {
    for await (const line of createInterface({ input: child.stdout })) {
      const base = url.exec(line)?.[0];
      if (base) return base;
    }
    return undefined;
  }
  return { listening: listen(), exited, kill, stdin: child.stdin, stderr: () => stderr };
}

/** Starts `script` with Node, and resolves once it has printed the URL of its mount, or one that fits `url`. */
export async function startProcess(script: string, env: Record<string, string>, url = MOUNT) {
  const { listening, exited, kill, stderr } = spawnServer(script, env, [], url);
  const base = await listening;
  if (base) return { base, kill, stderr };
  await exited;
  throw new Error(`The server exited: ${stderr()}`);
}
