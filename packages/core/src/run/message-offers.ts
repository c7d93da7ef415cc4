import type { UserMessage } from "@ag-ui/core";
import { cloneJson, WaystateError } from "../base/index.js";
import { type RunInfo, textOf, type ThreadStatus, userMessageEvent } from "../contracts/index.js";
import { errorOf, nextLife, type OpenThread } from "../thread/index.js";
import { machineInput, restarts } from "../workflow/index.js";
import type { Reporter } from "./reporter.js";

const UNREAD =
  "Your message set the waiting work going again, but that work does not read the conversation, so it did not change it.";

/**
 * Sees to it that no user message meets silence. One that the machine cannot take at once stays
 * unread until an agent answers it, or the run comes to rest and the machine is offered it again.
 */
export class MessageOffers {
  /** Whether a message has started a finished machine again. */
  restarted = false;
  readonly #open: OpenThread;
  readonly #run: RunInfo;
  readonly #reporter: Reporter;

  constructor(open: OpenThread, run: RunInfo, reporter: Reporter) {
    this.#open = open;
    this.#run = run;
    this.#reporter = reporter;
  }

  get hasUnread(): boolean {
    return this.#open.queue.some(({ type }) => type === "message");
  }

  /** Returns whether the machine took the message. */
  async offer(message: UserMessage): Promise<boolean> {
    const { machine, workflow } = this.#open;
    if (!machine.finished) return machine.send(userMessageEvent(cloneJson(message)), { nested: true });
    if (errorOf(this.#open.life)?.code === "TERMINATED") return false;
    if (!restarts(workflow)) return false;
    try {
      this.restarted = machine.restart(await machineInput(workflow, this.#run, cloneJson(message)));
      if (this.restarted) this.#open.approved = undefined;
      return this.restarted;
    } catch (error) {
      if (WaystateError.is(error, "INVALID_REQUEST")) this.#reporter.notice(error.code, error.message);
      else machine.fail({ error });
      return false;
    }
  }

  /** At rest: offers the unread messages in order until one is taken, and replies if none is. */
  async offerAgain(): Promise<void> {
    const open = this.#open;
    const { machine, thread, workflow, pauses } = open;
    const { status } = nextLife(open.life, { type: "rest", finished: machine.finished });
    const unread = open.queue.filter((queued) => queued.type === "message");
    let unanswered: UserMessage | undefined;
    for (const queued of unread) {
      const { position, quiet, retry } = queued;
      const entry = await thread.transcript.at(position);
      const [message] = await thread.transcript.attachments.putBack(
        entry ? [entry.message as UserMessage] : [],
      );
      const taken = message !== undefined && !(retry && machine.finished) && (await this.offer(message));
      if (machine.halted) return;
      open.queue = open.queue.filter((other) => other !== queued);
      if (taken) return;
      if (quiet) this.#reporter.notice("MESSAGE_UNREAD", UNREAD);
      else unanswered = message;
    }
    if (!unanswered) return;
    const { fallbackReply: reply = defaultReply } = workflow.options;
    const args = { text: textOf(unanswered), status, interrupted: pauses.open.length > 0 };
    try {
      this.#reporter.report(
        { type: "say", text: typeof reply === "string" ? reply : reply(args), aside: true },
        machine.root,
      );
    } catch (error) {
      machine.fail({ error });
    }
  }
}

/** An agent has answered the messages before `position`. */
export function markAnswered(open: OpenThread, position: number): void {
  if (open.queue.length === 0) return;
  open.queue = open.queue.filter((queued) => queued.type !== "message" || queued.position >= position);
}

function defaultReply({ status, interrupted }: { status: ThreadStatus; interrupted: boolean }): string {
  if (status === "finished") return "This conversation has ended. Please start a new one.";
  if (interrupted)
    return "I am still waiting for an answer to the open request, and cannot act on a message until then.";
  if (status === "parked") return "This was stopped part-way, and a message cannot restart it.";
  return "I cannot act on a message at this point. I will carry on when what I am waiting for arrives.";
}
