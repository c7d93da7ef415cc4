import type { HistoryOptions, RunInfo } from "@waystate/core";
import { HISTORY, is, type Rules } from "@waystate/core/extend";

/** The options of {@link remoteAgent}. */
export interface RemoteAgentOptions {
  /** The AG-UI endpoint. */
  url: string;
  /** Default `"remote"`. */
  name?: string;
  /** For a model that may call it or hand over to it. Default: none. */
  description?: string;
  /** A function is called for each request, with the identity of the thread's owner. */
  headers?:
    | Record<string, string>
    | ((run: RunInfo) => Record<string, string> | Promise<Record<string, string>>);
  /** Which of the conversation's text it is sent. Default: all of it. */
  history?: Pick<HistoryOptions, "include" | "last">;
  /**
   * Whether a request that was in flight at a crash, or failed, may be sent again. By default the first
   * request may, and an answer to an interrupt only if the far end is Waystate.
   */
  idempotent?: boolean;
}

export const OPTIONS: Rules<RemoteAgentOptions> = {
  url: is.required(is.url),
  name: is.string,
  description: is.string,
  headers: is.either(is.object, is.function),
  history: is.options<NonNullable<RemoteAgentOptions["history"]>>({
    include: HISTORY.include,
    last: HISTORY.last,
  }),
  idempotent: is.boolean,
};
