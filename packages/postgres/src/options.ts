import { is, type Rules } from "@waystate/core/extend";

/** The options of {@link postgres}. */
export interface PostgresOptions {
  /** The schema of the threads. Their jobs go in one of the same name with `_jobs` added. Default `"waystate"`. */
  schema?: string;
  /** The size of the pool that is made for a URL. Default 10. */
  maxConnections?: number;
  /**
   * Where one more connection waits in `LISTEN` for word from other replicas. Through a pooler in transaction
   * mode that never comes, so give a direct URL, or `false` to rely on polling. Default: like the pool's.
   */
  listen?: string | false;
  /** Creates and changes nothing, and wakes no thread. Default `false`. */
  readonly?: boolean;
}

export const OPTIONS: Rules<PostgresOptions> = {
  schema: is.string,
  maxConnections: is.count(1),
  listen: is.either(is.string, is.oneOf(false)),
  readonly: is.boolean,
};
