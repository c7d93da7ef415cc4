import { type AgentInput, WaystateError } from "@waystate/core";
import { is, readTranscript, traitsOf } from "@waystate/core/extend";
import {
  type AnyActorLogic,
  type AnyStateMachine,
  assign,
  enqueueActions,
  type InputFrom,
  type OutputFrom,
} from "xstate";
import { asInput, attributed, extended, paragraphs, readsTranscript } from "./briefing.js";
import { Cast } from "./cast.js";
import type { ChartEvent, Transition } from "./chart.js";
import {
  AGGREGATING,
  aggregation,
  aggregatorOf,
  GATHER,
  failure,
  type FailureMode,
  type Gathered,
  type GatherOptions,
  type Result,
  resultText,
  tolerates,
} from "./gather.js";
import { checkPattern } from "./options.js";
import { textOf } from "./output-text.js";
import { buildPattern, type Pattern, type PatternContext } from "./pattern.js";
import { resultsToCome } from "./results-to-come.js";

/** An agent takes any JSON value. A task or a machine takes its own input, and a machine takes text as `{ text }`. */
export type ItemOf<Agent extends AnyActorLogic> =
  AgentInput extends InputFrom<Agent>
    ? unknown
    : | InputFrom<Agent>
      | (Agent extends AnyStateMachine
          ? { text: string } extends InputFrom<Agent>
            ? string
            : never
          : never);

/** A list, or what one is found in. With no input, that is the latest message. */
export type MapEachInput<Item, Source> = readonly Item[] | { items: readonly Item[] } | Source | undefined;

/** The options of {@link mapEach}. */
export interface MapEachOptions<
  Agent extends AnyActorLogic,
  Mode extends FailureMode,
  Lead,
  Value,
  Source,
> extends GatherOptions<Result<OutputFrom<Agent>, Mode>[], Mode, Lead, Value> {
  /** What runs once for each item: an agent, a pattern, a workflow, a `task()`, a `childThread()` or a promise. */
  agent: Agent;
  /**
   * Finds the items when the input is neither a list nor `{ items }`. With no input, it is given the text
   * of the latest message. Default: the lines of a text.
   */
  items?: (input: Source) => readonly ItemOf<Agent>[] | Promise<readonly ItemOf<Agent>[]>;
}

/** What `mapEach` publishes. `finished` includes `failed`. */
export interface MapEachState {
  progress: { total: number; finished: number; failed: number };
}

type Entry = [index: number, result: Result<unknown>];

interface Context extends PatternContext, MapEachState {
  items?: readonly unknown[];
  /** The index of the item that each child has. */
  slots: Record<string, number>;
  /** The results as they came. In pages, so that adding one does not copy and compare them all. */
  pages: Entry[][];
}

const mappers = new WeakSet<object>();

/** Each step of a thread costs more with each running actor, so with no cap a list would cost its square. */
const MAX_CONCURRENCY = 100;
/** Child threads take no steps in their parent, and one that waits days for a person must not hold up the rest. */
const MAX_THREADS = 1000;
const PAGE_SIZE = 64;
const COMBINE = "Those are the items, each with its result. Combine the results into one answer.";

/** Runs one participant for each item of a list, a few at a time. The results are in the order of the items. */
export function mapEach<
  Agent extends AnyActorLogic,
  Mode extends FailureMode = "fail",
  Lead extends AnyActorLogic = never,
  Value = never,
  Source extends string | object = string,
>(
  options: MapEachOptions<Agent, Mode, Lead, Value, Source>,
): Pattern<
  Gathered<Result<OutputFrom<Agent>, Mode>[], Lead, Value>,
  MapEachInput<ItemOf<Agent>, Source>,
  MapEachState
> {
  type Results = Result<OutputFrom<Agent>, Mode>[];
  checkPattern(options, { agent: is.checkedLater, items: is.function, ...GATHER });
  const { name, agent, onFailure, items: split = linesOf } = options;
  const cast = new Cast(options, [agent], {
    lead: aggregatorOf(options),
    reserved: ["listing"],
    items: true,
  });
  const [usual, most] =
    traitsOf(agent).leaf?.type === "child" ? [MAX_THREADS, MAX_THREADS] : [8, MAX_CONCURRENCY];
  const concurrency = Math.min(options.concurrency ?? usual, most);
  const worker = cast.participant(cast.members[0], { branch: true });

  const inputAt = ({ items = [] }: Context, index: number): unknown =>
    worker.takes === "brief" ? asInput(items[index]) : items[index];

  const listing = readTranscript<readonly unknown[], Pick<Context, "input" | "served">>(
    async (said, { input, served }) => {
      // A message that came during the last list has that list's replies after it.
      const latest = said.findLast(({ role }) => role === "user" || !served);
      const source = readsTranscript(input) ? (latest?.text ?? "") : input;
      const items: unknown = await split(source as Source);
      if (Array.isArray(items)) return items;
      throw new WaystateError(
        "INVALID_ACTOR_INPUT",
        `"${name}" needs a list as its input, or an "items" function that finds one.`,
      );
    },
    ({ input }) => (readsTranscript(input) ? undefined : 0),
  );

  /** Records a child's result, and gives its slot to the next item. */
  const settle = (resultOf: (event: ChartEvent) => Result<unknown>): Transition<Context>["actions"] =>
    enqueueActions(({ enqueue, context, event }) => {
      const { actorId: id = "" } = event;
      const { [id]: index = 0, ...slots } = context.slots;
      const { total, finished, failed } = context.progress;
      const result = resultOf(event);
      const next = finished + Object.keys(context.slots).length;
      enqueue.stopChild(id);
      enqueue.assign({
        slots: next < total ? { ...slots, [id]: next } : slots,
        pages: appended(context.pages, [index, result]),
        progress: { total, finished: finished + 1, failed: failed + (result.error ? 1 : 0) },
      });
      if (next < total) enqueue.spawnChild(worker.key, { id, input: () => inputAt(context, next) });
    });

  const { state, ...ending } = aggregation<Context, Results>(options, cast, {
    branches: [worker],
    results: (context) => inOrder(context) as Results,
    input(context) {
      const lines = inOrder(context).map((result, index) =>
        attributed({
          label: `item ${index + 1}`,
          text: `${textOf(context.items?.[index])}\n${resultText(result)}`,
        }),
      );
      // The transcript may hold every branch's messages, so an aggregator is not sent to read it.
      const request = readsTranscript(context.input) ? "" : context.input;
      return extended(request, paragraphs(...lines), COMBINE);
    },
    spent: { items: undefined, pages: [] },
  });

  const machine = buildPattern<Context, ReturnType<typeof mapEach<Agent, Mode, Lead, Value, Source>>>(
    options,
    {
      context: ({ input }) => ({
        ...listIn(input),
        slots: {},
        pages: [],
        progress: { total: 0, finished: 0, failed: 0 },
      }),
      initial: "starting",
      states: {
        starting: {
          always: [
            {
              description: "no list given",
              guard: ({ context }) => context.items === undefined,
              target: "listing",
            },
            { target: "running" },
          ],
        },
        listing: {
          invoke: {
            id: "listing",
            src: "listing",
            input: ({ context: { input, served } }: { context: Context }) => ({ input, served }),
            onDone: { target: "running", actions: assign({ items: ({ event }) => event.output }) },
          },
        },
        running: {
          entry: enqueueActions(({ enqueue, context }) => {
            const total = context.items?.length ?? 0;
            // XState caches by event type for ever, so children are named after slots and not after items.
            const slots = Array.from(
              { length: Math.min(concurrency, total) },
              (_, index) => [`${worker.key}:${index}`, index] as const,
            );
            enqueue.assign({ slots: Object.fromEntries(slots), progress: { total, finished: 0, failed: 0 } });
            for (const [id, index] of slots)
              enqueue.spawnChild(worker.key, { id, input: () => inputAt(context, index) });
          }),
          on: {
            "xstate.done.actor.*": { actions: settle(({ output }) => ({ output })) },
            "xstate.error.actor.*": {
              description: "failure is tolerated",
              guard: ({ event }) => tolerates(onFailure, event.error),
              actions: settle(({ error }) => failure(worker.name, error)),
            },
          },
          always: {
            description: "all finished",
            guard: ({ context: { progress } }) => progress.finished === progress.total,
            target: AGGREGATING,
          },
        },
        [AGGREGATING]: state,
      },
      ...ending,
      actors: { listing },
      publishes: ({ progress }) => ({ progress }),
      outlook({ pages, progress: { total, finished } }) {
        // The last result comes in the step that lets go of the items.
        const count = total - finished - 1;
        if (count <= 0) return undefined;
        const advice = `"${name}" has no room for the results of ${total} items, and has stopped after ${finished}. Split the list, have each item return less, or raise the limit.`;
        return { bytes: resultsToCome(pages, count), advice };
      },
    },
  );
  mappers.add(machine.config);
  return machine;
}

/** Whether `logic` is a `mapEach`, or a workflow that was made from one. */
export function isMapEach(logic: AnyActorLogic): boolean {
  return mappers.has(logic.config as object);
}

/** The items move out of the input, so that they are stored once. */
function listIn(input: AgentInput): Partial<Context> {
  if (Array.isArray(input)) return { input: "", items: input };
  if (typeof input !== "object" || !("items" in input) || !Array.isArray(input.items)) return {};
  const { items, ...rest } = input;
  return { input: Object.keys(rest).length > 0 ? rest : "", items };
}

function linesOf(input: unknown): string[] | undefined {
  if (typeof input !== "string") return undefined;
  return input
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
}

function appended(pages: Entry[][], entry: Entry): Entry[][] {
  const last = pages.at(-1);
  return last && last.length < PAGE_SIZE ? pages.with(-1, [...last, entry]) : [...pages, [entry]];
}

function inOrder({ pages }: Context): Result<unknown>[] {
  return pages
    .flat()
    .sort(([a], [b]) => a - b)
    .map(([, result]) => result);
}
