import {
  type Claim,
  claimDigest,
  type ClaimDump,
  type ClaimKey,
  type Fence,
  type Store,
  type ThreadKey,
} from "@waystate/core";
import { appendAudit } from "./audit.js";
import type { Database, Sql } from "./database.js";

type ClaimRow = ThreadKey & { invocation: string; at: number };

const THREAD = `tenant, owner AS "user", workflow, thread_id AS "threadId"`;
const COLUMNS = `invocation, ${THREAD}, at`;

/** The claims on business keys. Those in `jobs/` are another matter: a replica's hold on a running thread. */
export function effectClaims(db: Database): Pick<Store, "claim" | "readClaim" | "freeClaim"> {
  const { schema } = db;

  return {
    async claim(claim) {
      // The update changes nothing. It makes the statement return the holder, which DO NOTHING and a second read
      // would miss if the claim were freed in between.
      const [row] = await db.rows<ClaimRow>(
        `INSERT INTO ${schema}.claims AS held VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
         ON CONFLICT (id) DO UPDATE SET at = held.at RETURNING ${COLUMNS}`,
        columnsOf({ ...claim, digest: claimDigest(claim) }),
      );
      return claimOf(row as ClaimRow, claim);
    },

    async readClaim(key) {
      const [row] = await db.rows<ClaimRow>(`SELECT ${COLUMNS} FROM ${schema}.claims WHERE id = $1`, [
        claimDigest(key),
      ]);
      return row && claimOf(row, key);
    },

    freeClaim: (claim, { at, audit }) =>
      db.transaction(async (sql) => {
        const thread = await free(db, sql, claim);
        if (thread) await appendAudit(db, sql, thread, [{ at, json: audit }]);
        return thread !== undefined;
      }),
  };
}

/** `sql` is the transaction in which `fence` has passed. */
export async function freeClaimsOf(db: Database, sql: Sql, { key, freeClaims = [] }: Fence): Promise<void> {
  for (const claim of freeClaims) await free(db, sql, { ...claim, tenant: key.tenant });
}

/** How the rows of the claims that a write frees are found. */
export function freesOf({ key, freeClaims = [] }: Fence): { id: string; invocation: string }[] {
  return freeClaims.map((claim) => rowOf({ ...claim, tenant: key.tenant }));
}

/** The values of a claim's row, in the table's order. */
export function columnsOf(claim: ClaimDump): (string | number)[] {
  const { tenant, user, workflow, threadId } = claim.thread;
  const invocation = JSON.stringify(claim.owner);
  const scope = JSON.stringify([claim.tenant, claim.effect]);
  return [claim.digest, scope, invocation, tenant, user, workflow, threadId, claim.at];
}

/** Returns the claim's thread, if `owner` held it. */
async function free(
  { schema }: Database,
  sql: Sql,
  claim: ClaimKey & { owner: string },
): Promise<ThreadKey | undefined> {
  const { id, invocation } = rowOf(claim);
  const [thread] = await sql.rows<ThreadKey>(
    `DELETE FROM ${schema}.claims WHERE id = $1 AND invocation = $2 RETURNING ${THREAD}`,
    [id, invocation],
  );
  return thread;
}

function rowOf(claim: ClaimKey & { owner: string }): { id: string; invocation: string } {
  return { id: claimDigest(claim), invocation: JSON.stringify(claim.owner) };
}

function claimOf({ invocation, at, ...thread }: ClaimRow, { tenant, effect, key }: ClaimKey): Claim {
  return { tenant, effect, key, owner: JSON.parse(invocation) as string, thread, at };
}
