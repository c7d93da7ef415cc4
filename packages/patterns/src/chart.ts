import type {
  EventObject,
  MachineContext,
  MetaObject,
  ParameterizedObject,
  ProvidedActor,
  StateNodeConfig,
  TransitionConfig,
} from "xstate";

// A pattern's states depend on its participants, so they cannot be inferred from a literal in setup().

/** Any event that a pattern takes. The fields are those of a child's end. */
export interface ChartEvent extends EventObject {
  actorId?: string;
  output?: unknown;
  error?: unknown;
}

export type State<Context extends MachineContext> = StateNodeConfig<
  Context,
  ChartEvent,
  ProvidedActor,
  ParameterizedObject,
  ParameterizedObject,
  string,
  string,
  unknown,
  EventObject,
  MetaObject
>;

export type Transition<Context extends MachineContext> = TransitionConfig<
  Context,
  ChartEvent,
  ChartEvent,
  ProvidedActor,
  ParameterizedObject,
  ParameterizedObject,
  string
>;
