import { setImmediate } from "node:timers";
import { WaystateError } from "../../base/index.js";
import {
  adviceOn,
  type BuiltRequest,
  choicesOf,
  type Conversation,
  failureOf,
  isContent,
  markOf,
  type Model,
  type ModelChunk,
  modelFailure,
  type ModelFailure,
  modelLabel,
  Negotiation,
  type Prompt,
  type Reply,
  type ReplyOptions,
  type RequestSetting,
  ThinkingTags,
  type WorkContext,
} from "../../contracts/index.js";

const DEFAULT_RETRIES = 2;
const FIRST_WAIT_MS = 500;
/** A client should not sit before a silent run for longer than this. */
const LONGEST_WAIT_MS = 60_000;
/** A model whose chunks are always ready would keep the event loop to itself. */
const CHUNKS_BEFORE_YIELD = 256;

/** One of the models that may answer, and how it has fared in this call. */
interface Choice {
  negotiation: Negotiation;
  failures: number;
  /** After a passing failure: when it may be asked again. A provider lives in real time, not the engine's. */
  readyAt?: number;
}

type CallOptions = Omit<ReplyOptions, "model"> & { model: Model };

/**
 * Gets one reply, and streams it into the conversation. Every model call comes through here. Until some of a
 * reply has been shown, a failure is met according to its kind: with the next model, a wait, or a smaller request.
 */
export async function callModel(
  prompt: Prompt,
  context: WorkContext,
  { model, ...options }: CallOptions,
  agent = context.conversation().agent.name,
): Promise<Reply> {
  const [conversation, signal] = [context.conversation(), context.signal()];
  const told = new Set<string>();
  const notify = ({ code, message }: { code: string; message: string }): void => {
    if (!told.has(message) && told.add(message)) conversation.notice(code, message);
  };
  let choices = choicesOf(context.model ?? model).map((each, index, all): Choice => {
    const summarise = (request: Prompt): Promise<string | undefined> =>
      summary(request, each, context, agent);
    const { notebook, scope } = conversation;
    // Two servers may have models of one name.
    const twins = all.slice(0, index).filter((other) => modelLabel(other) === modelLabel(each)).length;
    const label = modelLabel(each) + "'".repeat(twins);
    const insistent = context.attended && context.failures > 0;
    const setting: RequestSetting = { notebook, label, agent, scope, insistent, summarise, notify, signal };
    return { negotiation: new Negotiation(each, prompt, setting), failures: 0 };
  });
  let last: { cause?: unknown; failure: ModelFailure } = { failure: { kind: "lasting" } };
  let counts = true;

  while (choices.length > 0) {
    const choice = await nextChoice(choices, context);
    const { negotiation } = choice;
    await conversation.turn();
    signal.throwIfAborted();
    const built = await negotiation.offer();
    let goesOn = false;
    if ("kind" in built) last = { cause: last.cause, failure: built };
    else {
      await conversation.checkQuota(negotiation.model);
      const reply = conversation.reply({ model: negotiation.model, counts, ...options });
      counts = false;
      try {
        return await stream(built, negotiation, reply, { notify, turn: () => conversation.turn() });
      } catch (cause) {
        const failure = failureOf(cause);
        reply.fail(signal.aborted ? "stopped" : failure.kind);
        if (WaystateError.is(cause, "OUTPUT_TOO_LARGE")) throw cause;
        last = { cause, failure };
        const refused = failure.kind === "too-long" || failure.kind === "refused-input";
        // A filter may let the model think before it refuses, and would do so at every turn.
        if (signal.aborted || reply.shown === "reply" || (reply.shown && !refused)) break;
        reply.discard();
        if (failure.kind === "passing") goesOn = rest(choice, failure.retryAfterMs, context);
        else if (refused) goesOn = negotiation.refused(built, failure);
      }
    }
    if (!goesOn) choices = choices.filter((other) => other !== choice);
  }
  const message = `The model call of "${conversation.agent.name}" failed.${adviceOn(last.failure, last.cause)}`;
  const error = new WaystateError("MODEL_FAILED", message, { cause: last.cause });
  throw last.failure.kind === "lasting" && !markOf(last.cause) ? error : modelFailure(error, last.failure);
}

/** A model that can take all of the prompt comes before one that cannot, and either before a wait. */
async function nextChoice(choices: Choice[], { waitForProvider }: WorkContext): Promise<Choice> {
  const awake = choices.filter(({ readyAt }) => readyAt === undefined);
  if (awake.length > 1) for (const choice of awake) if (await choice.negotiation.isWhole()) return choice;
  if (awake[0]) return awake[0];
  const soonest = choices.reduce((a, b) => ((b.readyAt ?? 0) < (a.readyAt ?? 0) ? b : a));
  await waitForProvider(Math.max((soonest.readyAt ?? 0) - performance.now(), 0));
  soonest.readyAt = undefined;
  return soonest;
}

/** Returns whether the model is worth waiting for. */
function rest(choice: Choice, asked: number | undefined, { timeLeftMs }: WorkContext): boolean {
  const backOff = Math.min(FIRST_WAIT_MS * 2 ** choice.failures, LONGEST_WAIT_MS);
  // The spread keeps the threads that failed together from coming back together.
  const wait = asked ?? backOff * (1 - Math.random() / 4);
  choice.readyAt = performance.now() + wait;
  const { retries = DEFAULT_RETRIES } = choice.negotiation.model;
  return choice.failures++ < retries && wait <= Math.min(LONGEST_WAIT_MS, timeLeftMs());
}

async function stream(
  built: BuiltRequest,
  negotiation: Negotiation,
  reply: Reply,
  {
    notify,
    turn,
  }: { notify: (notice: Extract<ModelChunk, { type: "notice" }>) => void; turn: Conversation["turn"] },
): Promise<Reply> {
  const { request, names } = built;
  const tags = new ThinkingTags((chunk) => {
    if (chunk.type === "notice") notify(chunk);
    else reply.add(chunk.type === "tool-call" ? { ...chunk, name: names.own(chunk.name) } : chunk);
  });
  let [taken, count] = [false, 0];
  for await (const chunk of negotiation.model.stream(request)) {
    const pause = ++count % CHUNKS_BEFORE_YIELD === 0 ? new Promise(setImmediate) : turn();
    if (pause) await pause;
    request.signal.throwIfAborted();
    if (!taken && (taken = isContent(chunk) && !chunk.type.startsWith("reasoning"))) negotiation.taken(built);
    tags.add(chunk);
  }
  if (!taken) negotiation.taken(built);
  tags.end();
  reply.end();
  return reply;
}

async function summary(
  prompt: Prompt,
  model: Model,
  context: WorkContext,
  agent: string,
): Promise<string | undefined> {
  try {
    const fresh = { ...context, failures: 0 };
    const { text } = await callModel(prompt, fresh, { model, keep: "nothing" }, `${agent} summary`);
    return text.trim() || undefined;
  } catch (error) {
    if (context.signal().aborted || !WaystateError.is(error, "MODEL_FAILED")) throw error;
    return failureOf(error).kind === "refused-input" ? "" : undefined;
  }
}
