// How `workflow()` checks its options against the machine, and what its result remembers of them. Each `Declared` type is
// a conditional one, which leaves no name behind: a user's declaration file could not import it.

import type { AnyStateMachine, ContextFrom, InputFrom, StateValue } from "xstate";
import type { Json, Schema } from "../base/index.js";
import type { UserMessageEvent, WaystateEvent } from "../contracts/index.js";
import type { PartsOf } from "../statechart/index.js";

type IsNever<T> = [T] extends [never] ? true : false;
type Accepted<S> = S extends Schema<infer Input, unknown> ? Input : never;
type Parsed<S> = S extends Schema<unknown, infer Output> ? Output : never;
type Listed<T> = { [Key in keyof T as string extends Key ? never : Key]: T[Key] };

/** One object type in place of an intersection, which reads better in an editor and in an error. */
export type Flat<T> = T extends unknown ? { [Key in keyof T]: T[Key] } : never;

/** A machine's events without those that only Waystate and XState may send. */
export type OwnEvents<Event> = Exclude<Event, { type: WaystateEvent["type"] | `xstate.${string}` }>;

/** What the options read: an agent's or a pattern's own state, or a machine's context. */
export type ContextOf<Logic, Initial, Annotated> =
  IsNever<Initial> extends false
    ? NoInfer<Initial>
    : Logic extends AnyStateMachine
      ? ContextFrom<Logic>
      : Annotated;

/** `Given`, if it has a fitting schema for each of some of the machine's events. Else what it should have been. */
export type CheckedEvents<Logic, Given> =
  PartsOf<Logic> extends { event: infer Event extends { type: string } }
    ? string extends Event["type"] | keyof Given
      ? Given
      : [Given, keyof Given] extends [Schemas<OwnEvents<Event>>, OwnEvents<Event>["type"]]
        ? Given
        : Schemas<OwnEvents<Event>> & Record<Exclude<keyof Given, OwnEvents<Event>["type"]>, NoSuchEvent>
    : Given;

type NoSuchEvent = "an event that is in the machine's types.events";

type Schemas<Event extends { type: string }> = {
  [Each in Event as Each["type"]]?: Schema<
    unknown,
    keyof Each extends "type" ? unknown : Flat<Omit<Each, "type">>
  >;
};

/** The state in which a thread was stored. It is a type apart from `string`, which would hide a misspelt name beside it. */
export type StoredValue = StateValue & { readonly "~stored": true };

type ChartOf<Logic> = PartsOf<Logic> extends { chart: infer Chart } ? Chart : unknown;

/** Each way to name a state of the chart. A parent stands for its initial state. */
export type StatesOf<Logic> = StatesIn<ChartOf<Logic>>;

/** The path of each state, with dots between its keys. */
export type PathsIn<Chart> = Chart extends { states: infer States }
  ? string extends keyof States
    ? string
    : {
        [Key in keyof States & string]:
          | Key
          | ("states" extends keyof States[Key] ? `${Key}.${PathsIn<States[Key]>}` : never);
      }[keyof States & string]
  : string;

type StatesIn<Chart> = Chart extends { states: infer States }
  ? string extends keyof States
    ? StateValue
    : keyof States | { [Key in keyof States]?: StatesIn<States[Key]> }
  : StateValue;

/** What `migrate` returns, if each state that it spells out exists. Else what it should have been. */
export type CheckedChanges<Logic, Given> = [ValueIn<Given>] extends [Existing<ChartOf<Logic>, ValueIn<Given>>]
  ? Given
  : NoInfer<{ value?: Existing<ChartOf<Logic>, ValueIn<Given>> }> | void;

type ValueIn<Changes> = Changes extends { value?: infer Value } ? Value : never;

/** `Given`, with the chart's states in place of each name that is spelt out. */
type Existing<Chart, Given> = unknown extends Chart
  ? Given
  : Given extends StoredValue | undefined
    ? Given
    : Chart extends { states: infer States }
      ? string extends (Given extends string ? Given : keyof Given) | keyof States
        ? Given
        : Given extends string
          ? keyof States
          : { [Key in keyof Given]: Key extends keyof States ? Existing<States[Key], Given[Key]> : never }
      : "states" extends keyof Chart
        ? Given
        : Record<string, never>;

/** The name from the options, or else the machine's id. */
export type DeclaredName<Logic, Name> =
  IsNever<Name> extends false ? Name : ChartOf<Logic> extends { id: infer Id extends string } ? Id : string;

/** Only an agent or a pattern takes input that nothing has declared. */
export type DeclaredInput<Logic, Option> =
  IsNever<Option> extends false
    ? Option extends Schema<infer Input, unknown>
      ? Input
      : unknown
    : PartsOf<Logic> extends { actor: { src: infer Name } }
      ? string extends Name
        ? unknown
        : undefined
      : PartsOf<Logic> extends undefined
        ? InputFrom<Logic> | undefined
        : undefined;

/** With no `input` option, the server's input reaches the machine as it is, and in place of none comes the message. */
export type DeclaredServerInput<Logic, Option> =
  IsNever<Option> extends false
    ? DeclaredInput<Logic, Option>
    : | InputFrom<Logic>
      | (Pick<UserMessageEvent, "text" | "message"> extends InputFrom<Logic> ? undefined : never);

export type DeclaredEvent<Events, Type = keyof Events> = Type extends keyof Events & string
  ? Flat<{ type: Type } & Fields<Accepted<Events[Type]>>>
  : never;

type Fields<Input> = unknown extends Input
  ? Record<string, unknown>
  : Input extends Record<string, never>
    ? unknown
    : { [Key in keyof Input as Exclude<Key, "type">]: Input[Key] };

/** What the `state` option returns, or its default, over the editable fields. */
export type DeclaredState<Logic, Initial, Selected, Editable> = Merged<
  EditableFields<Editable, Listed<ContextOf<Logic, Initial, unknown>>>,
  IsNever<Selected> extends false ? Selected : Unselected<Logic, Initial>
>;

type Merged<Under, Over> = Over extends unknown ? Flat<Omit<Under, keyof Listed<Over>> & Over> : never;

/** A machine publishes nothing. An agent or a pattern publishes all, which without `initialState` may be anything. */
type Unselected<Logic, Initial> =
  PartsOf<Logic> extends { context: infer Context; actor: { src: infer Name } }
    ? string extends keyof Context & Name
      ? Listed<Context> & OwnState<Initial>
      : unknown
    : PartsOf<Logic> extends undefined
      ? OwnState<Initial>
      : unknown;

type OwnState<Initial> = IsNever<Initial> extends true ? Record<string, Json> : Initial;

/** A field that is not in context is absent until it is edited, unless its schema has a default. */
type EditableFields<Editable, Context> =
  IsNever<Editable> extends true
    ? unknown
    : Editable extends Schema<infer Input, infer Output>
      ? Held<Input, Output, Context>
      : Held<
          { [Key in keyof Editable]: Accepted<Editable[Key]> },
          { [Key in keyof Editable]: Parsed<Editable[Key]> },
          Context
        >;

type Held<Input, Output, Context> = {
  -readonly [Key in keyof Output]: Key extends keyof Context
    ? Context[Key]
    : undefined extends Input[Key & keyof Input]
      ? Output[Key]
      : Output[Key] | undefined;
};
