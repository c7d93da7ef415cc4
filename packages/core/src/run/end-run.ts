import { WaystateError } from "../base/index.js";
import {
  type Fault,
  NO_LEAF,
  type OpenThread,
  restingLife,
  storeOutcome,
  type ThreadError,
} from "../thread/index.js";
import { judgeFault, publicError } from "./judge-fault.js";

/** Moves a thread whose run has nothing more to do into its resting life. Returns the error that the run ends with. */
export function endRun(
  open: OpenThread,
  { now, attended }: { now: number; attended: boolean },
): WaystateError | undefined {
  const { machine, ledger, life } = open;
  if (life.status !== "running") return undefined;
  if (machine.fault) return endWithFault(open, machine.fault, now, attended);
  open.live({ type: "rest", finished: machine.finished });
  if (restingLife(open.life).status !== "failed") ledger.forget(NO_LEAF);
  if (life.stopping !== "shutdown") return undefined;
  return new WaystateError("ENGINE_CLOSED", "The server is stopping. The run continues when it is back.");
}

function endWithFault(open: OpenThread, fault: Fault, now: number, attended: boolean): WaystateError {
  const { machine, ledger } = open;
  const error = publicError(fault);
  const id = fault.leaf?.id ?? NO_LEAF;
  const record = ledger.get(id);
  const { status, retryInMs, writeOff } = judgeFault(fault, ledger.countFailure(id), attended);
  const { code, message } = error;
  machine.withdrawPrediction();
  if (record && "final" in record && !writeOff) {
    endMachine(open, { code, message });
    return error;
  }
  // An earlier time belonged to an earlier failure.
  ledger.cancelRetries();
  if (writeOff) ledger.store(id, storeOutcome({ status: "done", ...writeOff }));
  if (retryInMs !== undefined) ledger.hold(writeOff ? NO_LEAF : id, now + retryInMs);
  open.live({ type: "fault", status, error: { code, message, ...(fault.leaf && { leaf: id }) } });
  return error;
}

/** Ends the machine where it stands, because an operator has failed what it cannot get past. */
export function endMachine(open: OpenThread, error: ThreadError): void {
  open.machine.terminate();
  open.ledger.clear();
  open.live({ type: "terminate", error });
}
