import { WaystateError } from "../base/index.js";
import type { Leaf } from "../statechart/index.js";
import { type OpenThread, reviveOutcome, type StoredOutcome } from "../thread/index.js";

// An operator's output is on trial until the run's first commit. What these throw ends the run with nothing stored.

/** Hands the machine the output, and returns the leaves that it leads to. */
export function takeOutput({ machine, ledger }: OpenThread, id: string, outcome: StoredOutcome): Leaf[] {
  const before = machine.leaves;
  ledger.settle(id, reviveOutcome(outcome));
  if (machine.fault) throw refusal(machine.fault.error);
  return [...machine.leaves.values()].filter((leaf) => !before.has(leaf.id));
}

export async function checkFollowers({ workflow }: OpenThread, leaves: Leaf[]): Promise<void> {
  try {
    for (const {
      traits: { leaf },
      input,
      name,
    } of leaves)
      await (leaf.type === "pause"
        ? leaf.ask(input, workflow.options.confirmation)
        : leaf.type === "work" && leaf.checkInput?.(input, name));
  } catch (cause) {
    throw refusal(cause);
  }
}

function refusal(cause: unknown): WaystateError {
  const reason = WaystateError.is(cause)
    ? cause.message
    : "The workflow threw on it. The server's log has the error.";
  return new WaystateError(
    "INVALID_REQUEST",
    `output: it was not taken, and the thread is as it was. ${reason}`,
    { cause },
  );
}
