import { type Identity, ownerOf, WaystateError } from "../base/index.js";
import type { Services } from "../dispatch/index.js";

type Call<Options, Result> = (options: Options) => Promise<Result>;

/** What stands between a caller and an operation. */
export interface CallWrappers {
  /** Logs a failure, and makes it safe to show. */
  explain: (cause: unknown) => WaystateError;
  explained: <Options, Result>(call: Call<Options, Result>) => Call<Options, Result>;
  /** For an operation that reads threads without the dispatcher. What it loads is on its caller's account. */
  reading: <Options extends { identity: Identity }, Result>(
    read: (services: Services, options: Options) => Promise<Result>,
  ) => Call<Options, Result>;
}

export function callWrappers(services: Services): CallWrappers {
  const { scheduler, logger } = services;

  /** The store's errors and the workflow's have been classed where they arose, so any other is unforeseen. */
  function explain(cause: unknown): WaystateError {
    const error = WaystateError.from(
      cause,
      "INTERNAL",
      "Something unforeseen went wrong. See the server's log.",
    );
    scheduler.metrics.refused(error);
    if (error.cause !== undefined && error.code !== "INVALID_REQUEST")
      logger.error({ code: error.code, err: error }, "A request failed");
    return error;
  }

  function explained<Options, Result>(call: Call<Options, Result>): Call<Options, Result> {
    return async (given) => {
      try {
        return await call(given);
      } catch (cause) {
        const { signal } = Object(given) as { signal?: AbortSignal };
        throw signal?.aborted && cause === signal.reason ? cause : explain(cause);
      }
    };
  }

  function reading<Options extends { identity: Identity }, Result>(
    read: (services: Services, options: Options) => Promise<Result>,
  ): Call<Options, Result> {
    return explained(async (given) => {
      const footprint = scheduler.memory.footprint(ownerOf(given.identity));
      try {
        return await read({ ...services, footprint }, given);
      } finally {
        footprint.end();
      }
    });
  }

  return { explain, explained, reading };
}
