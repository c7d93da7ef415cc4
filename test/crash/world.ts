import { appendFileSync, closeSync, fstatSync, openSync, readSync } from "node:fs";

/** Something that happened outside the engine: at the bank, in a mailbox, or at a client. */
export type Fact = { threadId: string } & (
  | { type: "payment"; ref: string; amount: number; key: string }
  | { type: "idempotent"; ref: string; key: string }
  | { type: "notified"; id: string }
  | { type: "mailed"; id: string; to: string }
  | { type: "booked"; result: unknown }
  | { type: "held"; code: string }
  | { type: "reconciled"; status: "done" | "absent" }
  /** Recorded before the answer is sent. */
  | { type: "yes"; ref: string; amount: number; by: string }
  | { type: "acknowledged"; id: string; by: string; approved: boolean }
);

/** The record of the outside world, in order. It is what the engine's own account is checked against. */
export interface World {
  record(fact: Fact): void;
  /** Those of one thread, or else all. */
  facts(threadId?: string): Fact[];
}

export function memoryWorld(): World {
  const all: Fact[] = [];
  const byThread = new Map<string, Fact[]>();
  return {
    record(fact) {
      all.push(fact);
      if (!byThread.get(fact.threadId)?.push(fact)) byThread.set(fact.threadId, [fact]);
    },
    facts: (threadId) => (threadId === undefined ? all : (byThread.get(threadId) ?? [])),
  };
}

/** Several processes may append to the file. Each line is parsed once. */
export function fileWorld(path: string): World {
  appendFileSync(path, "");
  const known = memoryWorld();
  let position = 0;
  return {
    record: (fact) => appendFileSync(path, `${JSON.stringify(fact)}\n`),
    facts(threadId) {
      const file = openSync(path, "r");
      const added = Buffer.alloc(fstatSync(file).size - position);
      readSync(file, added, { position });
      closeSync(file);
      position += added.lastIndexOf("\n") + 1;
      for (const line of added.toString().split("\n").slice(0, -1)) known.record(JSON.parse(line));
      return known.facts(threadId);
    },
  };
}

export function ofType<Type extends Fact["type"]>(facts: Fact[], type: Type) {
  return facts.filter((fact): fact is Extract<Fact, { type: Type }> => fact.type === type);
}
