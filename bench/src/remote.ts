import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";

export interface Call {
  method: string;
  args: unknown[];
}

/** A service in a process of its own. It takes one call at a time. */
export type Remote<Service> = {
  [Method in keyof Service]: Service[Method] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

/** The peers must not report to anyone, and every library takes its production path. */
const ENVIRONMENT = {
  // DBOS takes the key of its hosted service, and where to export traces, from variables of its own.
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("DBOS"))),
  NODE_ENV: "production",
  MASTRA_TELEMETRY_DISABLED: "true",
  LANGSMITH_TRACING: "false",
  LANGSMITH_TRACING_V2: "false",
  LANGCHAIN_TRACING: "false",
  LANGCHAIN_TRACING_V2: "false",
};

const running = new Set<ChildProcess>();

/** Ends the processes that were not closed, as after a failure. */
export function killRemotes(): void {
  for (const child of running) child.kill("SIGKILL");
}

/** Calls the `open` of a module under `src/` in a new process. The process ends with the service's `close`. */
export async function openRemote<Service extends { close(): unknown }>(
  module: string,
  settings: object,
  methods: (keyof Service & string)[],
  nodeOptions: string[] = [],
): Promise<Remote<Service>> {
  const child = fork(new URL("remote-host.js", import.meta.url), [module], {
    env: ENVIRONMENT,
    // DBOS uses a call that its driver has deprecated, and the warning would land among the tables.
    execArgv: ["--expose-gc", "--no-deprecation", ...nodeOptions],
  });
  running.add(child);
  const exited = once(child, "exit").then(() => running.delete(child));
  async function call(method: string, ...args: unknown[]): Promise<unknown> {
    child.send({ method, args } satisfies Call);
    const [reply] = (await Promise.race([once(child, "message"), exited.then(() => [])])) as {
      result: unknown;
    }[];
    // The URL may hold a password.
    if (!reply)
      throw new Error(
        `${module} failed in ${method}(), with ${JSON.stringify({ ...settings, url: undefined })}.`,
      );
    return reply.result;
  }
  async function close(): Promise<void> {
    await call("close");
    child.disconnect();
    await exited;
  }

  await call("open", settings);
  const calls = methods.map((method) => [method, (...args: unknown[]) => call(method, ...args)]);
  return { ...Object.fromEntries(calls), close } as Remote<Service>;
}
