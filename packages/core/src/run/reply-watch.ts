import { isFrontendCall, type OpenThread, type WorkLeaf } from "../thread/index.js";
import type { Delivery, Input } from "./input.js";

/**
 * Tells whether a run has done no more than reply to its thread's owner. To stop such a run leaves a case no worse
 * off than if the message had never been sent.
 */
export class ReplyWatch {
  readonly #open: OpenThread;
  #onlyReplies: boolean;

  constructor(open: OpenThread, { client, inputs }: Delivery) {
    const { life, queue } = open;
    this.#open = open;
    // A stop would also end the retries of what has failed, and strand what an earlier event sets off.
    const hasOtherWork =
      life.status === "running" || life.status === "failed" || queue.some(({ type }) => type === "event");
    this.#onlyReplies = client !== undefined && inputs.length > 0 && !hasOtherWork;
  }

  get onlyReplies(): boolean {
    return this.#onlyReplies && !this.#open.machine.hasFiredTimer;
  }

  takes(inputs: Input[]): void {
    this.#onlyReplies &&= inputs.every((input) => {
      if (input.type !== "answer") return input.type !== "event" && input.type !== "release";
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
