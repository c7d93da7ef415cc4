import type { Logger, WaystateError } from "../base/index.js";
import type { Scheduler } from "../capacity/index.js";
import type { OpenThread } from "../thread/index.js";
import type { RunEnd } from "./facts.js";
import type { Tracing } from "./tracing.js";

/** Tells the log, the trace and the metrics of a run's start, and returns the function that tells them of its end. */
export function logRun(
  { logger, scheduler }: { logger: Logger; scheduler: Scheduler },
  open: OpenThread,
  runId: string,
  tracing: Tracing,
): (error: WaystateError | undefined, usage: RunEnd["usage"]) => void {
  const { thread } = open;
  const { tenant, user, workflow, threadId } = thread.key;
  logger.debug({ tenant, user, workflow, threadId, runId }, "A run started");
  return (error, usage) => {
    const status = thread.checkpoint?.life.status ?? open.life.status;
    tracing.end(status, error);
    scheduler.metrics.refused(error);
    if (error && error.code !== "ENGINE_CLOSED" && error.code !== "TERMINATED")
      logger.error({ ...thread.key, runId, status, code: error.code, err: error }, "A run failed");
    else logger.info({ tenant, user, workflow, threadId, runId, status, usage }, "A run ended");
  };
}
