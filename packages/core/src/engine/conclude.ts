import { WaystateError } from "../errors/waystate-error.js";
import type { ThreadStatus } from "../store/store.js";
import type { Stall } from "./checkpoint.js";
import type { Crew } from "./crew.js";
import { judgeFault } from "./judge-fault.js";
import { dropEvents } from "./outside-events.js";

/** How a run leaves its thread. */
export interface Conclusion {
  status: ThreadStatus;
  stall?: Stall;
  error?: WaystateError;
}

export type Halt = "cancel" | "shutdown";

/** The earlier stall, for as long as some of its work is dormant. */
export function liveStall({ carried: { stall }, work }: Crew): Stall | undefined {
  const dormant = work.dormant.map((leaf) => leaf.id);
  return stall && dormant.length > 0 ? { ...stall, dormant } : undefined;
}

export function restingStatus(crew: Crew): ThreadStatus {
  return liveStall(crew)?.status ?? (crew.stage.finished ? "finished" : "waiting");
}

/** Decides what becomes of a thread whose run has come to rest. */
export function conclude(crew: Crew, halt: Halt | undefined): Conclusion {
  const { stage, ledger, carried, request, services } = crew;
  if (carried.stall?.status === "held") return { status: "held", stall: carried.stall };
  stage.recheck();
  if (stage.fault) {
    const { stall, error } = judgeFault(
      stage.fault,
      ledger,
      carried.stall,
      request ? undefined : services.clock.now(),
    );
    stage.withdrawPrediction();
    // An operator who has failed one step has said nothing about any other.
    const failedByOperator = carried.stall?.lastChance && stall.leaf === carried.stall.leaf;
    if (stall.status !== "held" || !failedByOperator) return { status: stall.status, stall, error };
    stage.terminate();
    ledger.dismissOrphans();
    return { status: "finished", error };
  }
  if (halt === "cancel") return { status: "parked", stall: { status: "parked" } };
  if (halt === "shutdown") {
    const error = new WaystateError(
      "ENGINE_CLOSED",
      "The server is stopping. The run continues when it is back.",
    );
    return { status: "running", stall: liveStall(crew), error };
  }
  const stall = liveStall(crew);
  if (stall) return { status: stall.status, stall: { ...stall, dormant: undefined } };
  dropEvents(crew);
  return { status: restingStatus(crew) };
}
