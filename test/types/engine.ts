// Only compiled: what an engine checks. Each marked line is a mistake that the types must catch.

import { createEngine, type Engine, memoryStore, type SendOptions, workflow } from "@waystate/core";
import { aguiRouter } from "@waystate/server";
import { createMachine } from "xstate";
import { address, machine, refund, Scanned } from "./refund.js";

const open = workflow(createMachine({}), { name: "open", events: { scanned: Scanned } });
export const engine = await createEngine({ workflows: [refund, address], store: memoryStore() });
export const plain: Engine = engine;
aguiRouter(engine, { authenticate: () => undefined });
const to = { identity: { user: "user" }, threadId: "thread" };

await engine.send({ ...to, workflow: "refund", event: { type: "scanned", place: "Oslo" } });
await plain.send({ ...to, workflow: refund, event: { type: "hurry" } });
// The server may send what the machine takes, and clients may not.
await engine.send({ ...to, workflow: "refund", event: { type: "recount" } });
await engine.send({ ...to, workflow: "refund", event: { type: "settled", reference: "7" } });
// @ts-expect-error: no such event
await plain.send({ ...to, workflow: refund, event: { type: "scaned", place: "Oslo" } });
// @ts-expect-error: the same, by the workflow's name
await engine.send({ ...to, workflow: "refund", event: { type: "scaned", place: "Oslo" } });
// @ts-expect-error: a place is a string
await engine.send({ ...to, workflow: "refund", event: { type: "scanned", place: 7 } });
// @ts-expect-error: no such field
await engine.send({ ...to, workflow: "refund", event: { type: "scanned", place: "Oslo", damagd: true } });
// @ts-expect-error: the reference is missing
await engine.send({ ...to, workflow: "refund", event: { type: "settled" } });
// @ts-expect-error: only Waystate sends it
await engine.send({ ...to, workflow: "refund", event: { type: "user.state", state: {} } });

// A machine with no types of events takes any, but a declared one still has its schema.
await plain.send({ ...to, workflow: open, event: { type: "any", field: 1 } });
// @ts-expect-error: a place is a string
await plain.send({ ...to, workflow: open, event: { type: "scanned", place: 7 } });

// What the types cannot see is left to the checks at run time.
declare const [text, body, options]: [string, unknown, SendOptions];
await engine.send({ ...to, workflow: "refund", event: { type: text, place: 7 } });
await engine.send({ ...to, workflow: "refund", event: JSON.parse(text) });
await engine.send({ ...to, workflow: text, event: { type: "any" } });
await engine.send(options);

const answer = { identity: to.identity, interruptId: "id", status: "resolved" } as const;
await engine.inbox.answer({ ...answer, payload: { approved: true, editedArgs: { amount: 1 } } });
await engine.inbox.answer({ ...answer, payload: { accepted: false, comment: "No" } });
await engine.inbox.answer({ ...answer, payload: { street: "Main Street" } });
await engine.inbox.answer({ ...answer, payload: body });
await engine.inbox.answer({ ...answer, status: "cancelled", payload: { comment: "Not needed" } });
await engine.inbox.answer({ ...answer, status: "cancelled" });
// @ts-expect-error: misspelt
await engine.inbox.answer({ ...answer, payload: { aproved: true } });
// @ts-expect-error: not a boolean
await engine.inbox.answer({ ...answer, payload: { approved: "true" } });
// @ts-expect-error: an amount is a number
await engine.inbox.answer({ ...answer, payload: { approved: true, editedArgs: { amount: "1" } } });

// A deploy replaces an engine with one for other workflows.
let deployed = await createEngine({ workflows: [refund], store: memoryStore() });
await deployed.close();
deployed = await createEngine({ workflows: [workflow(machine, { version: 2 })], store: memoryStore() });
await deployed.close();
