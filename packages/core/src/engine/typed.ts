// How an engine's methods get their types from the workflow that they are given, or from its name.

import type { AnyEventObject } from "xstate";
import type { Json } from "../base/index.js";
import type { ThreadSearch, ThreadSummary } from "../operations/index.js";
import type { AskedBy } from "../statechart/index.js";
import type {
  FieldsOf,
  InputOf,
  NameOf,
  OutputOf,
  PathOf,
  ServerEventOf,
  ServerInputOf,
  Workflow,
} from "../workflow/index.js";

/** The workflow that `Given` is, or names among those that are `Served`. A plain `Workflow` if the types cannot tell. */
export type Meant<Served extends Workflow, Given> = Given extends Workflow
  ? Given
  : [Named<Served, Given>] extends [never]
    ? Workflow
    : Named<Served, Given>;

type Named<Served extends Workflow, Name> = Served extends unknown
  ? string extends NameOf<Served>
    ? never
    : Name extends NameOf<Served>
      ? Served
      : never
  : never;

/** An event for `W`. One whose `Type` is not spelt out, as in a webhook's body, is only checked at run time. */
export type EventFor<W extends Workflow, Type extends string> = string extends Type
  ? AnyEventObject & { type: Type }
  : Narrowed<ServerEventOf<W>, Type>;

// An error then speaks of the one event that was meant, and the loose member of a union cannot excuse a declared one.
type Narrowed<Event, Type> = [Type] extends [Spelt<Event>] ? Extract<Event, { type: Type }> : Event;
type Spelt<Event> = Event extends { type: infer Type } ? (string extends Type ? never : Type) : never;

/** The payload that answers an interrupt of `W`, or of its child threads. One of an `unknown` type is only checked at run time. */
export type AnswerFor<W extends Workflow, Given = never> = unknown extends Given
  ? Given
  : AskedBy<W> extends { answer: infer Answer }
    ? Answer
    : unknown;

/** The `input` that starts `W`. One of an `unknown` type passes only where something checks it at run time. */
export type InputFor<W extends Workflow, Given = never> = [unknown, false] extends [
  Given,
  [InputOf<W>] extends [undefined] ? true : false,
]
  ? { input?: Given }
  : undefined extends ServerInputOf<W>
    ? { input?: ServerInputOf<W> }
    : { input: ServerInputOf<W> };

export type ResultFor<W extends Workflow> = "~workflow" extends keyof W ? OutputOf<W> : Json | undefined;

/** A search among the threads of `W`. A `Path` or `Conditions` that are not spelt out are only checked at run time. */
export interface SearchFor<W extends Workflow, Path, Conditions> extends Omit<
  ThreadSearch,
  "state" | "where"
> {
  state?: string extends Path ? Path : PathOf<W>;
  where?: string extends keyof Conditions ? Conditions : ConditionsOn<FieldsOf<W>>;
}

type ConditionsOn<Fields> = [keyof Fields] extends [never]
  ? Record<string, never>
  : { [Name in keyof Fields]?: NonNullable<Fields[Name]> | RangeOf<Fields[Name]> };

type RangeOf<Value> = Value extends string | number
  ? Partial<Record<"gt" | "gte" | "lt" | "lte", Value extends string ? string : number>>
  : never;

/** A field that `index` leaves empty is absent. */
export type SummaryFor<W extends Workflow> = "~workflow" extends keyof W
  ? Omit<ThreadSummary, "fields"> & {
      fields?: { [Name in keyof FieldsOf<W>]?: Exclude<FieldsOf<W>[Name], null> };
    }
  : ThreadSummary;
