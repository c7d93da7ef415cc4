/** How long each wait may last, in milliseconds. 0 is no limit. */
export interface Limits {
  /** For a connection, whether a new one or a busy pool's. */
  connect: number;
  lock: number;
  statement: number;
  /** Between the statements of a transaction, whose locks a frozen or cut-off replica would keep. */
  idle: number;
  /** For the server's answer. It is above `statement`, so only a connection that has fallen silent reaches it. */
  answer: number;
}

/** Each is below the silence after which a replica counts as dead. */
export const USUAL: Limits = { connect: 5000, lock: 3000, statement: 6000, idle: 5000, answer: 7000 };

/** For heartbeats. One that is lost leaves time for another, on a new connection. */
export const PROMPT: Limits = { connect: 3000, lock: 2000, statement: 2500, idle: 5000, answer: 3000 };

/** For migrations and imports, which may take long. */
export const PATIENT: Limits = { connect: 5000, lock: 0, statement: 0, idle: 8000, answer: 0 };

/** Without `synchronous_commit`, a crash could lose the record that an effect has started. */
export const DURABLE =
  "CASE current_setting('synchronous_commit') WHEN 'off' THEN set_config('synchronous_commit', 'on', true) END";

/**
 * Sets the server's limits until the transaction ends, so that nothing stays on a pooler's or an application's
 * connection. With `jit`, a short query that merely looks costly would first be compiled, which takes far longer than
 * to run it. It gives no row, which the client would have to read.
 */
export function settingsSql({ lock, statement, idle }: Limits): string {
  return `SELECT WHERE concat(set_config('lock_timeout', '${lock}', true), set_config('statement_timeout', '${statement}', true),
    set_config('idle_in_transaction_session_timeout', '${idle}', true), set_config('jit', 'off', true),
    ${DURABLE}) = ''`;
}

/** For a routine, which sets the rest at less cost. The server reads this one limit as a statement starts. */
export function routineSettingsSql({ statement }: Limits): string {
  return `SELECT WHERE set_config('statement_timeout', '${statement}', true) = ''`;
}
