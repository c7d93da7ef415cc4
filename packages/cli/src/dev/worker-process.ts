import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { CliError } from "../failure.js";
import type { Replies, Reply, Requests, Tidings } from "./messages.js";

/** The parent's side of a worker. */
export class WorkerProcess {
  readonly exited: Promise<unknown>;
  /** Whether it has been told to stop. */
  dismissed = false;
  readonly #child: ChildProcess;

  /** With `json`, what the user's code prints goes to stderr. */
  constructor(json: boolean) {
    this.#child = fork(new URL("worker.js", import.meta.url), {
      stdio: ["ignore", json ? process.stderr : "inherit", "inherit", "ipc"],
    });
    this.exited = once(this.#child, "exit");
  }

  async ask<Step extends keyof Requests>(step: Step, request: Requests[Step]): Promise<Replies[Step]> {
    // A failure to send means that the worker has exited, which is reported below.
    this.#child.send(request, () => {});
    const [reply] = (await Promise.race([once(this.#child, "message"), this.exited.then(() => [])])) as [
      Reply<Step>?,
    ];
    if (!reply) throw new CliError("CRASHED", `The process ended before it could ${step} the workflows.`);
    if ("failure" in reply) throw new CliError(reply.failure.code, reply.failure.message);
    return reply;
  }

  tell(tidings: Tidings): void {
    this.#child.send(tidings, () => {});
  }

  /** Waits for its effects, however long they take. */
  async retire(): Promise<void> {
    this.dismissed = true;
    this.tell({ retire: true });
    await this.exited;
  }

  /** Gives live runs and effects a while to end. */
  async stop(): Promise<void> {
    this.dismissed = true;
    if (this.#child.connected) this.#child.disconnect();
    await this.exited;
  }

  /** For a worker that has not opened the store. Its code may be in a loop, and deaf to anything gentler. */
  async kill(): Promise<void> {
    this.dismissed = true;
    this.#child.kill("SIGKILL");
    await this.exited;
  }
}
