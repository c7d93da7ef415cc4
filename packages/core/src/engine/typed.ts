// How an engine's methods get their types from the workflow that they are given, or from its name.

import type { AnyEventObject } from "xstate";
import type { InterruptOf, NameOf, ServerEventOf, Workflow } from "../workflow/index.js";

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

/** The payload that answers an interrupt of `W`. One of an `unknown` type is only checked at run time. */
export type AnswerFor<W extends Workflow, Given = never> = unknown extends Given
  ? Given
  : InterruptOf<W> extends { answer: infer Answer }
    ? Answer
    : unknown;
