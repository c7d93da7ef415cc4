import { checkOptions, is, type Rules } from "@waystate/core/options";
import { type Api, type ApiOptions, createApi } from "./create-api.js";
import { ENDPOINT, invalidOption } from "./options.js";
import { share } from "./share.js";
import { Snapshots, type Subscribable } from "./snapshots.js";
import { follow } from "./watch/follow.js";
import { UNWATCHED, type Watched } from "./watch/watch.js";

/** The options of {@link createLive}. */
export interface LiveOptions<Value> extends ApiOptions {
  /** `isFirst` marks the first read of each connection, before which the server may have been deployed anew. */
  read: (api: Api, options: { signal: AbortSignal; isFirst: boolean }) => Promise<Value>;
}

/** What was last read. It never changes: each change makes a new one. */
export interface LiveSnapshot<Value> extends Watched {
  /** Absent until `watch()` has read it. */
  readonly value: Value | undefined;
}

/** Something that is read again whenever one of the caller's lists may have changed. Its functions need no `this`. */
export interface Live<Value> extends Subscribable<LiveSnapshot<Value>> {
  /** Loads it, and keeps it current until the function that it returns is called. It shares the lists' connection. */
  watch: () => () => void;
  /** Reads it again now, if it is being watched. */
  refresh: () => void;
}

const OPTIONS: Rules<LiveOptions<unknown>> = { ...ENDPOINT, read: is.required(is.function) };

/** Keeps any read of the API current, such as a workflow's counts. It sends nothing until it is asked to. */
export function createLive<Value>(options: LiveOptions<Value>): Live<Value> {
  checkOptions("createLive()", options, OPTIONS, invalidOption);
  const { read, ...endpoint } = options;
  const api = createApi(endpoint);
  const snapshots = new Snapshots<LiveSnapshot<Value>>({ ...UNWATCHED, value: undefined });
  const following = follow(endpoint, "threads", {
    async read(signal, isFirst) {
      const value = await read(api, { signal, isFirst });
      return () => snapshots.update({ value: share(snapshots.snapshot.value, value) });
    },
    show: (watched) => snapshots.update(watched),
  });
  return { ...snapshots.subscribable, ...following };
}
