import { checkId, checkSize, type Identity, ownerOf, WaystateError } from "../base/index.js";
import { isOwner, mayAnswer, type ThreadKey } from "../contracts/index.js";
import type { Dispatcher, Permitted } from "../dispatch/index.js";
import { objectionToDeputy, readAnswer } from "../run/index.js";
import { fromStored, type OpenPause, type StoredInterrupt } from "../thread/index.js";

/** An answer, as in a `resume` entry. The requester withdraws with `cancelled`. */
export interface InboxAnswer<Payload = unknown> {
  status: "resolved" | "cancelled";
  payload?: Payload;
}

/** Who acts on which open interrupt. */
export interface Acting {
  identity: Identity;
  interruptId: string;
}

export async function answerFromInbox(
  dispatcher: Dispatcher,
  workflows: string[],
  { identity, interruptId, status, payload }: Acting & InboxAnswer,
): Promise<{ result: "settled" | "counted" }> {
  const { services } = dispatcher;
  checkSize(payload, services);
  if (status !== "resolved" && status !== "cancelled")
    throw new WaystateError("INVALID_REQUEST", 'status: expected "resolved" or "cancelled"');
  const { key, hasPart } = await locate(dispatcher, workflows, { identity, interruptId });
  if (!hasPart && status !== "cancelled") throw closed();

  const [result] =
    (await dispatcher.submit({ key, identity, action: "inbox" }, async (current) => {
      if (!hasPart && !(await current.permit.may("withdraw"))) throw closed();
      const pause = pauseIn(current, interruptId);
      const answer = await readAnswer(current.open(), pause, { status, payload }, current.permit, services);
      if ("problem" in answer)
        throw new WaystateError(answer.forbidden ? "FORBIDDEN" : "INVALID_REQUEST", answer.problem);
      return { delivery: { inputs: [{ type: "answer", answer }] } };
    })) ?? [];
  if (result === "settled" || result === "counted") return { result };
  throw closed();
}

export async function delegate(
  dispatcher: Dispatcher,
  workflows: string[],
  { identity, interruptId: id, to }: Acting & { to: string },
): Promise<void> {
  checkId(to, "to");
  const { key, hasPart } = await locate(dispatcher, workflows, { identity, interruptId: id });
  if (!hasPart) throw closed();

  const [result] =
    (await dispatcher.submit({ key, identity, action: "inbox" }, async (current) => {
      const objection = objectionToDeputy(pauseIn(current, id).question, identity, to, key);
      const refusal = await current.permit.refusal("delegate", { objection });
      if (refusal !== undefined) throw new WaystateError("FORBIDDEN", refusal);
      return { delivery: { inputs: [{ type: "delegate", id, identity, to }] } };
    })) ?? [];
  if (result !== "counted") throw closed();
}

/** To somebody with no part in it, it does not exist. */
async function locate(
  { services: { store } }: Dispatcher,
  workflows: string[],
  { identity, interruptId }: Acting,
): Promise<{ key: ThreadKey; hasPart: boolean }> {
  const { tenant } = ownerOf(identity);
  checkId(interruptId, "interruptId");
  const row = await store.interrupt(interruptId);
  if (row?.key.tenant !== tenant || !workflows.includes(row.key.workflow)) throw closed();
  const { key } = row;
  const ballot = { ...fromStored<StoredInterrupt>(row.json), excluded: [] };
  return { key, hasPart: mayAnswer(ballot, identity, key) || isOwner(identity, key) };
}

function pauseIn({ open }: Permitted, interruptId: string): OpenPause {
  const pause = open().pauses.find(interruptId);
  if (!pause || open().life.status === "held") throw closed();
  return pause;
}

function closed(): WaystateError {
  return new WaystateError(
    "NOT_FOUND",
    "You have no such open interrupt. It may have been answered, edited, or have passed its deadline.",
  );
}
