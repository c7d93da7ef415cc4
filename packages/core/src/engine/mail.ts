import type { UserMessage } from "@ag-ui/core";
import type { RunInfo } from "../actors/leaf.js";
import { WaystateError } from "../errors/waystate-error.js";
import type { ThreadStatus } from "../store/store.js";
import { textOf, userMessageEvent } from "../workflow/events.js";
import { machineInput } from "../workflow/machine-input.js";
import type { Unread } from "./checkpoint.js";
import type { Narrator } from "./narrator.js";
import type { OpenThread } from "./open-thread.js";

const UNREAD =
  "Your message set the waiting work going again, but that work does not read the conversation, so it did not change it.";

/**
 * Sees to it that no user message meets silence. One that the machine cannot take at once stays
 * unread until an agent answers it, or the run comes to rest and the machine is offered it again.
 */
export class Mail {
  /** Whether a message has started a finished machine again. */
  restarted = false;
  readonly #open: OpenThread;
  readonly #run: RunInfo;
  readonly #narrator: Narrator;

  constructor(open: OpenThread, run: RunInfo, narrator: Narrator) {
    this.#open = open;
    this.#run = run;
    this.#narrator = narrator;
  }

  get hasUnread(): boolean {
    return this.#open.carried.unread.length > 0;
  }

  /** Returns whether the machine took the message. */
  async offer(message: UserMessage): Promise<boolean> {
    const { stage, workflow } = this.#open;
    if (!stage.finished) return stage.send(userMessageEvent(structuredClone(message)), { nested: true });
    if ((workflow.options.onFinished ?? (workflow.builtIn ? "restart" : "stay")) === "stay") return false;
    try {
      return (this.restarted = stage.restart(await machineInput(workflow, this.#run, message)));
    } catch (error) {
      if (WaystateError.is(error, "INVALID_REQUEST")) this.#narrator.notice(error.code, error.message);
      else stage.fail({ error });
      return false;
    }
  }

  keep(unread: Unread): void {
    const { carried } = this.#open;
    carried.unread = [...carried.unread, unread];
  }

  /** An agent has answered the messages before `position`. */
  answered(position: number): void {
    const { carried } = this.#open;
    if (this.hasUnread) carried.unread = carried.unread.filter((message) => message.position >= position);
  }

  /** At rest: offers the unread messages in order until one is taken, and replies if none is. */
  async offerAgain(status: ThreadStatus): Promise<void> {
    const { stage, thread, workflow, questions, carried } = this.#open;
    const entries = await thread.transcript.read({ from: carried.unread[0]?.position });
    const messages = new Map(entries.map(({ position, message }) => [position, message as UserMessage]));
    let unanswered: UserMessage | undefined;
    for (const { position, quiet, retry } of carried.unread) {
      const message = messages.get(position);
      const taken = message !== undefined && !(retry && stage.finished) && (await this.offer(message));
      if (stage.frozen) return;
      carried.unread = carried.unread.slice(1);
      if (taken) return;
      if (quiet) this.#narrator.notice("MESSAGE_UNREAD", UNREAD);
      else unanswered = message;
    }
    if (!unanswered) return;
    const { fallbackReply: reply = defaultReply } = workflow.options;
    const args = { text: textOf(unanswered), status, interrupted: questions.open.length > 0 };
    try {
      this.#narrator.report(
        { type: "say", text: typeof reply === "string" ? reply : reply(args), aside: true },
        stage.root,
      );
    } catch (error) {
      stage.fail({ error });
    }
  }
}

function defaultReply({ status, interrupted }: { status: ThreadStatus; interrupted: boolean }): string {
  if (status === "finished") return "This conversation has ended. Please start a new one.";
  if (interrupted)
    return "I am still waiting for an answer to the open request, and cannot act on a message until then.";
  if (status === "parked") return "This was stopped part-way, and a message cannot restart it.";
  return "I cannot act on a message at this point. I will carry on when what I am waiting for arrives.";
}
