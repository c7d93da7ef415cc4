import {
  type Claim,
  claimDigest,
  type ClaimDump,
  type ClaimKey,
  type Store,
  type ThreadKey,
} from "@waystate/core";
import type { Database } from "better-sqlite3";
import { KEY_COLUMNS, withKey } from "./thread-sql.js";

/** Each is atomic, and joins a transaction that is open. */
export interface Claims {
  read(key: ClaimKey): Claim | undefined;
  take(claim: Claim): Claim;
  /** Returns the claim's thread, if `owner` held it. */
  free(claim: ClaimKey & { owner: string }): ThreadKey | undefined;
  freeAudited(...given: Parameters<Store["freeClaim"]>): boolean;
}

type ClaimRow = ThreadKey & { name: string; scope: string; invocation: string; at: number };

const SELECT = `SELECT name, scope, invocation, ${KEY_COLUMNS}, at FROM waystate_claims`;

function claimOf(row: ClaimRow): Omit<Claim, "key"> {
  const { scope, invocation, at, key: thread } = withKey(row);
  const [tenant, effect] = JSON.parse(scope) as [string, string];
  return { tenant, effect, owner: JSON.parse(invocation) as string, thread, at };
}

export function prepareClaims(db: Database): Claims {
  const select = db.prepare<[string], ClaimRow>(`${SELECT} WHERE name = ?`);
  const insert = db.prepare<ClaimRow>(
    "INSERT INTO waystate_claims VALUES (@name, @scope, @invocation, @tenant, @user, @workflow, @threadId, @at)",
  );
  const remove = db.prepare<[string, string], ThreadKey>(
    `DELETE FROM waystate_claims WHERE name = ? AND invocation = ? RETURNING ${KEY_COLUMNS}`,
  );
  const addAudit = db.prepare<ThreadKey & { at: number; audit: string }>(
    "INSERT INTO waystate_audit VALUES (NULL, @tenant, @user, @workflow, @threadId, @at, @audit)",
  );

  const read: Claims["read"] = (key) => {
    const row = select.get(claimDigest(key));
    return row && { ...claimOf(row), key: key.key };
  };
  const free: Claims["free"] = (claim) => remove.get(claimDigest(claim), JSON.stringify(claim.owner));
  const take = db.transaction<Claims["take"]>((claim) => {
    const held = read(claim);
    if (held) return held;
    const { tenant, effect, owner, thread, at } = claim;
    const scope = JSON.stringify([tenant, effect]);
    insert.run({ ...thread, name: claimDigest(claim), scope, invocation: JSON.stringify(owner), at });
    return claim;
  });
  const freeAudited = db.transaction<Claims["freeAudited"]>((claim, { at, audit }) => {
    const thread = free(claim);
    if (thread) addAudit.run({ ...thread, at, audit });
    return thread !== undefined;
  });

  return {
    read,
    free,
    take: (claim) => take.immediate(claim),
    freeAudited: (claim, entry) => freeAudited.immediate(claim, entry),
  };
}

/** Reads one at a time, so that no statement stays open between two. */
export function* allClaims(db: Database): Iterable<ClaimDump> {
  const after = db.prepare<[string], ClaimRow>(`${SELECT} WHERE name > ? ORDER BY name LIMIT 1`);
  for (let row = after.get(""); row; row = after.get(row.name)) yield { ...claimOf(row), digest: row.name };
}
