import type { ErrorCode, Json, JsonObject } from "../base/index.js";
import type { ThreadStatus } from "../contracts/index.js";
import type { Checkpoint, OutsideEvent, Queued } from "./checkpoint.js";
import { type Effect, hasOutcome, type LeafRecord, type Progress } from "./leaf-record.js";
import { NO_LEAF } from "./ledger.js";
import type { Life } from "./life-cycle.js";

type Unnamed = Progress & Omit<LeafRecord, "id" | "status">;

type Entry1 = {
  effect?: { name: string; place: string; key: string; repeatable: boolean; hidden?: true };
  outcome?: { status: "done"; output?: Json } | { status: "error"; error: JsonObject; own: boolean };
};

type Stall1 = {
  status: "parked" | "failed" | "held";
  code?: ErrorCode;
  message?: string;
  leaf?: string;
  failures?: number;
  retryAt?: number;
  /** While a run is under way: the leaves that it is not to start. */
  dormant?: string[];
  lastChance?: true;
  asleep?: true;
};

/** A checkpoint as release 0.1.0 stored it. */
export type Checkpoint1 = Omit<Checkpoint, "life" | "ledger" | "queue"> & {
  status: ThreadStatus;
  stall?: Stall1;
  ledger: Record<string, Entry1>;
  unread: Omit<Extract<Queued, { type: "message" }>, "type">[];
  events: OutsideEvent[];
};

/** `at` is the time of its commit, by which its events had arrived. */
export function fromFormat1(
  { status, stall, ledger: entries, unread, events, ...same }: Checkpoint1,
  at: number,
): Checkpoint {
  const ledger: Record<string, Unnamed> = {};
  for (const [id, entry] of Object.entries(entries)) ledger[id] = recordOf(entry, status === "running");
  const { leaf = NO_LEAF, failures, retryAt, dormant = [], lastChance } = stall ?? {};
  const isOpen = (id: string): boolean => !hasOutcome(ledger[id]);
  for (const id of dormant.filter(isOpen)) ledger[id] = { ...ledger[id], status: "waiting" };
  if (failures)
    ledger[leaf] = { status: "ready", ...ledger[leaf], failures, ...(lastChance && { final: true }) };
  // The message has the only trace of an idempotent effect that timed out.
  const name = stall?.code === "TIMED_OUT" ? /^"(.*)" took/.exec(stall.message ?? "")?.[1] : undefined;
  if (name !== undefined && isOpen(leaf)) {
    const effect = { name, place: "", key: leaf, idempotent: true };
    ledger[leaf] = { status: "ready", effect, ...ledger[leaf], uncertain: true };
  }
  if (retryAt !== undefined) {
    const id = isOpen(leaf) ? leaf : NO_LEAF;
    ledger[id] = { ...ledger[id], status: "waiting", nextAt: retryAt };
  }
  const queue: Queued[] = [
    ...events.map((event) => ({ type: "event" as const, event, at })),
    ...unread.map((message) => ({ type: "message" as const, ...message })),
  ];
  return {
    ...same,
    tree: { ...same.tree, fired: "unknown" },
    life: lifeOf(status, stall),
    ledger: Object.entries(ledger).map(([id, record]) => ({ id, ...record })),
    queue,
    recordedYeses: [],
  };
}

function recordOf({ effect: old, outcome }: Entry1, running: boolean): Unnamed {
  const { repeatable: idempotent = true, ...names } = old ?? {};
  const effect = old && { effect: { ...(names as Omit<Effect, "idempotent">), idempotent } };
  if (!outcome) return { status: old && (running || !idempotent) ? "running" : "ready", ...effect };
  if (outcome.status === "done") return { ...outcome, ...effect };
  return { ...outcome, status: outcome.error.code === "OUTCOME_UNKNOWN" ? "unknown" : "failed", ...effect };
}

function lifeOf(status: ThreadStatus, stall: Stall1 | undefined): Life {
  if (!stall) return { status: status === "running" || status === "finished" ? status : "waiting" };
  const { code = "STEP_FAILED", message = "", leaf, asleep, dormant } = stall;
  const stopped =
    stall.status === "parked"
      ? { status: stall.status, ...(asleep && { asleep }) }
      : { status: stall.status, error: { code, message, ...(leaf !== undefined && { leaf }) } };
  if (status !== "running") return stopped;
  return stall.status === "parked" && !dormant ? { status, stopping: "cancel" } : { status, from: stopped };
}
