import type { Release } from "@waystate/core";
import type { Thread } from "../stage/stage.js";
import type { Scene } from "./effect-moves.js";
import type { Move } from "./move.js";

/**
 * What an operator does about a thread that has stopped. They first find out what really happened, so they never run
 * an effect again, or fail it, if it has acted.
 */
export function operatorMoves(
  { stage, acts, standIns }: Scene,
  { key, status, stoppedAt, wakeAt }: Thread,
  nameOf: (name: string) => string,
): Move[] {
  const act = stoppedAt && acts.latest(stoppedAt);
  const release = (label: string, weight: number, action?: Release["action"]): Move => ({
    label,
    weight,
    async take() {
      const given: Release = { action };
      if (stoppedAt) stage.outOfReach.delete(stoppedAt.id);
      if (stoppedAt && action === "fail") acts.failedByOperator.add(stoppedAt.id);
      if (stoppedAt && action === "output") {
        acts.hear(stoppedAt);
        given.output = standIns ? standIns.copyOf(stoppedAt.name, act?.output) : act?.output;
      }
      return {
        refused: await stage.give(() => stage.engine.threads.retry({ ...stage.forOperator(key), ...given })),
      };
    },
  });
  if (status !== "failed" && status !== "held") return [];
  const name = nameOf(stoppedAt?.name ?? key.workflow);
  if (status === "failed") return wakeAt === undefined ? [release(`an operator retries ${name}`, 8)] : [];

  if (act?.status === "unsure") return [];
  if (act?.status === "acted") return [release(`an operator enters the result of ${name}`, 8, "output")];
  return [
    release(`an operator has ${name} run again`, 8, "rerun"),
    release(`an operator fails ${name}`, 3, "fail"),
  ];
}
