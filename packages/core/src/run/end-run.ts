import { WaystateError, withoutDetails } from "../base/index.js";
import {
  type Fault,
  NO_LEAF,
  type OpenThread,
  restingLife,
  storeOutcome,
  type ThreadError,
  unheard,
} from "../thread/index.js";
import { type Circumstances, judgeFault, publicError } from "./judge-fault.js";

/** Moves a thread whose run has nothing more to do into its resting life. Returns the error that the run ends with. */
export function endRun(
  open: OpenThread,
  now: number,
  circumstances: Circumstances,
): WaystateError | undefined {
  const { machine, ledger, life } = open;
  if (life.status !== "running") return undefined;
  if (machine.fault) return endWithFault(open, machine.fault, now, circumstances);
  open.live({ type: "rest", finished: machine.finished });
  if (restingLife(open.life).status !== "failed") ledger.forget(NO_LEAF);
  if (life.stopping !== "shutdown") return undefined;
  return new WaystateError("ENGINE_CLOSED", "The server is stopping. The run continues when it is back.");
}

function endWithFault(
  open: OpenThread,
  fault: Fault,
  now: number,
  circumstances: Circumstances,
): WaystateError {
  const { machine, ledger, life } = open;
  const error = open.isCase ? withoutDetails(publicError(fault)) : publicError(fault);
  const id = fault.leaf?.id ?? NO_LEAF;
  const record = ledger.get(id);
  const failures = (circumstances.isExtra && record?.failures) || ledger.countFailure(id);
  const { status, retryInMs, writeOff } = judgeFault(fault, failures, circumstances);
  const { code, message } = error;
  machine.withdrawPrediction();
  if (record && "final" in record && !writeOff) {
    endMachine(open, { code, message });
    return error;
  }
  // An earlier time belonged to an earlier failure.
  ledger.cancelRetries();
  if (writeOff) ledger.store(id, storeOutcome({ status: "done", ...writeOff }));
  // Input that came too late for this run gets the run that it would have started a moment later.
  const wait = retryInMs ?? (circumstances.inputWaits && status === "failed" ? 0 : undefined);
  const cancelled = life.status === "running" && life.stopping === "cancel";
  if (wait !== undefined && !cancelled) ledger.postpone(writeOff ? NO_LEAF : id, now + wait);
  open.live({ type: "fault", status, error: { code, message, ...(fault.leaf && { leaf: id }) } });
  return error;
}

/** Ends the machine where it stands, because an operator has failed what it cannot get past. */
export function endMachine(open: OpenThread, error: ThreadError): void {
  const lost = unheard({ ledger: open.ledger.capture(), queue: open.queue });
  if (Object.keys(lost).length > 0) open.thread.journal.audit.push({ action: "end", by: "", ...lost });
  open.machine.terminate();
  open.ledger.clear();
  open.live({ type: "terminate", error });
}
