// What the type of a workflow tells a client, a test or a caller of the engine. A plain `Workflow` gives loose types.

import type { AnyEventObject, OutputFrom, StateValue } from "xstate";
import type { Json } from "../base/index.js";
import type { AskedBy, PartsOf, Phantom } from "../statechart/index.js";
import type { Flat, OwnEvents, PathsIn } from "./declared.js";
import type { FieldValue } from "./terms.js";
import type { Workflow } from "./workflow.js";

type Declared<W, Key extends string, Loose> = Phantom<W, "~workflow", Key, Loose>;
type Parts<W> = PartsOf<Declared<W, "logic", undefined>>;

/** The `$machine` entry of the published state. */
export type MachineState<Value = Json, Tag = string> = {
  value: Value;
  status: string;
  tags: Tag[];
  /** The same for each running child machine, by id. */
  children: Record<string, Json>;
  /** The last run that executed. */
  runId: string;
  /** In a long conversation: the client has had every message up to the end of that run. */
  synced?: true;
  /** The approvals that are up to other people. */
  waiting?: { id: string; message: string; votes: number; needed: number }[];
};

type MachineStateOf<W> =
  Parts<W> extends { value: infer Value; tag: infer Tag }
    ? MachineState<StateValue extends Value ? Json : Value, unknown extends Tag ? string : Tag>
    : MachineState;

/** The published state, as a client sees it once the thread has started. */
export type StateOf<W extends Workflow> = W extends unknown
  ? Declared<W, "state", Record<string, Json>> & { $machine: MachineStateOf<W> }
  : never;

/** What starts a thread besides a message: what the `input` schema accepts. It is `undefined` if nothing is taken. */
export type InputOf<W extends Workflow> = W extends unknown ? Declared<W, "input", unknown> : never;

/** The input that the application's own code may start it with, which needs no schema. */
export type ServerInputOf<W extends Workflow> = W extends unknown
  ? Declared<W, "serverInput", unknown>
  : never;

/** The fields of its `index`. */
export type FieldsOf<W extends Workflow> = W extends unknown
  ? Declared<W, "fields", Record<string, FieldValue>>
  : never;

/** The paths of its machine's states. */
export type PathOf<W extends Workflow> = W extends unknown
  ? Parts<W> extends { chart: infer Chart }
    ? PathsIn<Chart>
    : string
  : never;

/** The output of the machine. */
export type OutputOf<W extends Workflow> = W extends unknown
  ? "~workflow" extends keyof W
    ? OutputFrom<Declared<W, "logic", never>>
    : unknown
  : never;

/** The events that a client may send: each of the `events` option, with the fields that its schema accepts. */
export type EventOf<W extends Workflow> = W extends unknown ? Declared<W, "event", AnyEventObject> : never;

/** The interrupts that its threads can raise, as a union of `{ reason, data, answer }`. A child thread has its own. */
export type InterruptOf<W extends Workflow> = Exclude<AskedBy<W>, { "~child": true }>;

/** The workflow's name, where its type knows it, and else `string`. */
export type NameOf<W extends Workflow> = W extends unknown ? Declared<W, "name", string> : never;

/** The events that the server may send: the declared ones, and any other that the machine's types list. */
export type ServerEventOf<W extends Workflow> = W extends unknown
  ? | EventOf<W>
    | Undeclared<Parts<W> extends { event: infer Event } ? OwnEvents<Event> : AnyEventObject, EventOf<W>>
  : never;

type Undeclared<Event, Known> = Event extends { type: infer Type }
  ? string extends Type
    ? AnyEventObject
    : Type extends (Known extends { type: infer Taken } ? Taken : never)
      ? never
      : Flat<{ type: Type } & Omit<Event, "type">>
  : never;
