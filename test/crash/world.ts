import { appendFileSync, readFileSync } from "node:fs";

/** Something that happened outside the engine: at the bank, in a mailbox, or at a client. */
export type Fact = { threadId: string } & (
  | { type: "payment"; ref: string; amount: number; key: string }
  | { type: "idempotent"; ref: string; key: string }
  | { type: "notified"; id: string }
  /** Recorded before the answer is sent. */
  | { type: "yes"; ref: string; amount: number; by: string }
  | { type: "acknowledged"; id: string; by: string; approved: boolean }
);

/** The record of the outside world, in order. It is what the engine's own account is checked against. */
export interface World {
  record(fact: Fact): void;
  facts(): Fact[];
}

export function memoryWorld(): World {
  const facts: Fact[] = [];
  return { record: (fact) => void facts.push(fact), facts: () => facts };
}

/** Several processes may append to the file. */
export function fileWorld(path: string): World {
  appendFileSync(path, "");
  return {
    record: (fact) => appendFileSync(path, `${JSON.stringify(fact)}\n`),
    facts: () =>
      readFileSync(path, "utf8")
        .split("\n")
        .slice(0, -1)
        .map((line) => JSON.parse(line)),
  };
}

export function ofType<Type extends Fact["type"]>(facts: Fact[], type: Type) {
  return facts.filter((fact): fact is Extract<Fact, { type: Type }> => fact.type === type);
}
