import { type JsonObject, WaystateError } from "../base/index.js";
import type { Store, Terms } from "../contracts/index.js";
import {
  defaultKey,
  type OpenThread,
  spendGrants,
  type WorkLeaf,
  workName,
  type Yes,
} from "../thread/index.js";

/** A leaf that may start, as far as its own input says. */
interface Candidate {
  leaf: WorkLeaf;
  terms: Terms | undefined;
}

/**
 * The one way for work to start. It records the start of those of `ready` that may, and returns them: commit, and then
 * start them. An effect spends its grant in that commit, and holds its claim by then.
 */
export async function beginWork(
  open: OpenThread,
  ready: WorkLeaf[],
  store: Store,
  now: number,
): Promise<WorkLeaf[]> {
  const { ledger, machine } = open;
  if (machine.halted) return [];
  const refusals = new Map<WorkLeaf, unknown>();
  const candidates: Candidate[] = [];
  for (const leaf of ready) {
    try {
      const terms = leaf.traits.leaf.terms?.(leaf.input, workName(leaf));
      candidates.push({ leaf, terms: terms && (await terms) });
    } catch (error) {
      refusals.set(leaf, error);
    }
  }
  const claiming = candidates.filter(({ leaf }) => leaf.traits.leaf.effect?.(leaf.input).once);
  // Nothing claims a key that it has no yes for.
  if (claiming.length > 0 && !mayAllStart(open, candidates)) return [];
  const unclaimed = new Set<Candidate>();
  async function takeClaim(candidate: Candidate): Promise<void> {
    try {
      if (!(await claim(open, candidate, store, now))) unclaimed.add(candidate);
    } catch (error) {
      if (WaystateError.is(error, "ALREADY_DONE")) refusals.set(candidate.leaf, error);
      else machine.fail({ error, rejection: true });
    }
  }
  if (claiming.length > 0) await Promise.all(claiming.map(takeClaim));
  const starting = candidates.filter((candidate) => !unclaimed.has(candidate));

  // What the machine does about a refusal may end the states of the others, so they wait for that.
  for (const [leaf, error] of refusals)
    if (machine.leaves.has(leaf.id)) ledger.settle(leaf.id, { status: "error", error });
  if (refusals.size > 0 || machine.halted || !mayAllStart(open, starting)) return [];
  for (const candidate of starting) begin(open, candidate);
  return starting.map(({ leaf }) => leaf);
}

/** Fails the machine, past any `onError`, if an effect lacks its yes. It spends nothing. */
function mayAllStart({ machine, ledger }: OpenThread, candidates: Candidate[]): boolean {
  const { grants } = machine;
  const { list } = grants;
  for (const { leaf, terms } of candidates) {
    try {
      if (leaf.traits.leaf.effect) spendGrants(grants, leaf, terms, ledger.get(leaf.id)?.grant);
    } catch (error) {
      machine.fail({ error, leaf, forOperator: true });
      break;
    }
  }
  grants.list = list;
  return !machine.halted;
}

/**
 * Claims an effect's business key. The wish for it is committed first, so that after any crash the claim's owner is
 * an invocation that the thread knows, and can take it again or free it. Returns false until that commit is made.
 */
async function claim(
  { thread, ledger }: OpenThread,
  { leaf, terms }: Candidate,
  store: Store,
  at: number,
): Promise<boolean> {
  const record = ledger.get(leaf.id);
  const wish = record?.claim;
  if (!wish) ledger.wish(leaf.id, { effect: workName(leaf), key: record?.effect?.key ?? terms?.key ?? "" });
  if (!wish || !thread.checkpoint?.ledger.some((stored) => stored.claim === wish)) return false;
  const { effect, key } = wish;
  const { owner } = await store.claim({
    tenant: thread.key.tenant,
    effect,
    key,
    owner: leaf.id,
    thread: thread.key,
    at,
  });
  if (owner === leaf.id) return true;
  const error = new WaystateError(
    "ALREADY_DONE",
    `"${effect}" has been started for this key before, so it did not run again.`,
  );
  throw Object.assign(error, { effect, idempotencyKey: key });
}

function begin({ machine, ledger, thread }: OpenThread, { leaf, terms }: Candidate): void {
  const record = ledger.get(leaf.id);
  const revision = thread.revision + 1;
  if (!leaf.traits.leaf.effect) return ledger.begin(leaf, { key: leaf.id, revision });
  const key = record?.effect?.key ?? record?.claim?.key ?? terms?.key ?? defaultKey(thread, leaf);
  const { around, own } = spendGrants(machine.grants, leaf, terms, record?.grant);
  ledger.begin(leaf, { key, grant: own, revision });
  const spent = [...(own ? [own] : []), ...around.filter(({ id }) => id !== own?.id)];
  if (spent.length === 0 || (record?.effect && record.grant === own)) return;
  const named = !leaf.hidden && { effect: workName(leaf), idempotencyKey: key };
  thread.journal.audit.push({ action: "spend", by: "", ...named, grants: spent.map(forAudit) });
}

function forAudit({ id, approval, by }: Yes): JsonObject {
  return { interruptId: id, ...(approval && { approval }), by };
}
