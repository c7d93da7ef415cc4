import { jsonEqual } from "../base/index.js";
import { isReservedEventType } from "../contracts/index.js";
import { members } from "../statechart/index.js";
import { isFrontendCall, type OpenThread, type WorkLeaf } from "../thread/index.js";
import type { Delivery, Input } from "./input.js";

/**
 * Tells whether a run has done no more than reply to its thread's owner. To stop such a run leaves a case no worse
 * off than if the message had never been sent.
 */
export class ReplyWatch {
  readonly #open: OpenThread;
  #onlyReplies: boolean;

  /** Whether the machine still waits for all that it did before the run, apart from a message. */
  readonly #stillWaits: () => boolean;

  constructor(open: OpenThread, { client, inputs }: Delivery) {
    const { life, queue, ledger, isCase } = open;
    this.#open = open;
    // A stop would also end the retries of what has failed, and strand what an earlier event sets off.
    const hasOtherWork =
      life.status === "running" ||
      ledger.nextRetry !== undefined ||
      queue.some(({ type }) => type === "event");
    this.#onlyReplies = client !== undefined && inputs.length > 0 && !hasOtherWork;
    this.#stillWaits = isCase && this.#onlyReplies ? watchWaits(open) : () => true;
  }

  get onlyReplies(): boolean {
    return this.#onlyReplies && !this.#open.machine.hasFiredTimer && this.#stillWaits();
  }

  takes(inputs: Input[]): void {
    this.#onlyReplies &&= inputs.every((input) => {
      if (input.type !== "answer") return !["event", "release", "child"].includes(input.type);
      const pause = this.#open.pauses.find(input.answer.id);
      return pause !== undefined && isFrontendCall(pause.question);
    });
  }

  starts(work: WorkLeaf[]): void {
    this.#onlyReplies &&= work.every(
      ({ traits: { leaf }, input }) => !leaf.effect || leaf.effect(input).readOnly,
    );
  }
}

/** A machine that has left its state in order to reply would, if it were stopped there, miss that state's deadlines and events. */
function watchWaits({ workflow, machine }: OpenThread): () => boolean {
  const { timers } = machine.record;
  const types = members(workflow.machine).flatMap(({ events = [] }) => events);
  const heard = types.filter((type) => (type === "*" || !isReservedEventType(type)) && machine.lists(type));
  return () =>
    heard.every((type) => machine.lists(type)) &&
    timers.every(({ id, source }) =>
      machine.record.timers.some((timer) => timer.id === id && jsonEqual(timer.source, source)),
    );
}
