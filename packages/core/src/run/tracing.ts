import type { TokenUsage } from "@ag-ui/core";
import {
  type Attributes,
  context,
  type Context,
  type Meter,
  type Span,
  SpanKind,
  SpanStatusCode,
  trace,
  type Tracer,
} from "@opentelemetry/api";
import type { Call, CallResult } from "../actors/index.js";
import { WaystateError } from "../base/index.js";
import type { Model, Outcome, RunInfo } from "../contracts/index.js";
import type { Leaf } from "../statechart/index.js";
import { subagentIdOf, type View } from "../thread/index.js";
import type { Workflow } from "../workflow/index.js";

/** How runs are traced and counted. */
export interface TelemetryOptions {
  /** Default: the global OpenTelemetry tracer, which records nothing until an SDK is registered. */
  tracer?: Tracer;
  /** Default: the global OpenTelemetry meter, whose SDK must be registered before `createEngine`. */
  meter?: Meter;
  /** Adds the input and result of tools and tasks, and models' reply text, to their spans. Default `false`. */
  captureContent?: boolean;
}

/** The span of one model call or effect. */
export interface WorkTrace {
  /** Makes the span the parent of whatever `work` traces itself, such as its HTTP requests. */
  within<T>(work: () => T): T;
  calls(model: Pick<Model, "provider" | "name">): void;
  used(usage: TokenUsage): void;
  end(outcome: Outcome | undefined, text: () => string): void;
}

const UNTRACED: WorkTrace = { within: (work) => work(), calls() {}, used() {}, end() {} };

/** One run's spans, named and labelled by OpenTelemetry's conventions for generative AI. */
export class Tracing {
  readonly #tracer: Tracer;
  readonly #captureContent: boolean;
  readonly #root: Span;
  readonly #context: Context;
  readonly #open = new Map<string, Span>();

  constructor(options: TelemetryOptions, { name }: Workflow, { threadId, runId }: RunInfo, view: View) {
    this.#tracer = options.tracer ?? trace.getTracer("waystate");
    this.#captureContent = options.captureContent === true;
    this.#context = context.active();
    this.#root = this.#tracer.startSpan(`invoke_workflow ${name}`, {
      attributes: {
        "gen_ai.operation.name": "invoke_workflow",
        "gen_ai.workflow.name": name,
        "gen_ai.conversation.id": threadId,
        "waystate.run.id": runId,
      },
    });
    this.show(view);
  }

  show({ spans }: View): void {
    if (!this.#root.isRecording()) return;
    const kept = new Set(spans.map(({ key }) => key));
    for (const [key, span] of this.#open) {
      if (kept.has(key)) continue;
      span.end();
      this.#open.delete(key);
    }
    for (const span of spans) {
      if (this.#open.has(span.key)) continue;
      const started =
        span.type === "step"
          ? this.#start(`state ${span.name}`, span.subagentRunId, { "waystate.state": span.name })
          : this.#start(`invoke_agent ${span.node.name}`, span.parentId, {
              "gen_ai.operation.name": "invoke_agent",
              "gen_ai.agent.name": span.node.name,
            });
      this.#open.set(span.key, started);
    }
  }

  /** What is hidden from the client has a span with no name and no content. */
  work(leaf: Leaf, name: string, effect: boolean): WorkTrace {
    if (!this.#root.isRecording()) return UNTRACED;
    const shown = leaf.hidden ? "(private)" : name;
    const owner = subagentIdOf(leaf);
    const span = effect
      ? this.#start(`execute_tool ${shown}`, owner, {
          "gen_ai.operation.name": "execute_tool",
          "gen_ai.tool.name": shown,
          "gen_ai.tool.call.id": leaf.toolCallId,
        })
      : this.#start(leaf.traits.leaf.kind, owner, {}, SpanKind.CLIENT);
    const tokens = { input: 0, output: 0 };
    return {
      within: (work) => context.with(trace.setSpan(this.#context, span), work),
      calls({ provider, name: model }) {
        span.updateName(`chat ${model}`);
        span.setAttributes({
          "gen_ai.operation.name": "chat",
          "gen_ai.provider.name": provider,
          "gen_ai.request.model": model,
        });
      },
      used({ inputTokens = 0, outputTokens = 0 }) {
        span.setAttributes({
          "gen_ai.usage.input_tokens": (tokens.input += inputTokens),
          "gen_ai.usage.output_tokens": (tokens.output += outputTokens),
        });
      },
      end: (outcome, text) => {
        if (outcome?.status === "error") markFailed(span, outcome.error);
        if (this.#captureContent && !leaf.hidden)
          span.setAttributes(effect ? effectContent(leaf, outcome) : replyContent(text()));
        span.end();
      },
    };
  }

  end(status: string, error: unknown): void {
    for (const span of [...this.#open.values()].reverse()) span.end();
    this.#open.clear();
    if (!this.#root.isRecording()) return;
    if (error) markFailed(this.#root, error);
    this.#root.setAttribute("waystate.thread.status", status).end();
  }

  #start(name: string, ownerId: string | undefined, attributes: Attributes, kind = SpanKind.INTERNAL): Span {
    const parent = this.#open.get(ownerId ?? "") ?? this.#root;
    return this.#tracer.startSpan(name, { attributes, kind }, trace.setSpan(this.#context, parent));
  }
}

/** An error's message may quote content, so only its type is recorded. */
function markFailed(span: Span, error: unknown): void {
  const type = WaystateError.is(error) ? error.code : error instanceof Error ? error.name : "_OTHER";
  span.setAttribute("error.type", type).setStatus({ code: SpanStatusCode.ERROR });
}

function replyContent(text: string): Attributes {
  const reply = { role: "assistant", parts: [{ type: "text", content: text }] };
  return { "gen_ai.output.messages": JSON.stringify([reply]) };
}

function effectContent({ input, traits }: Leaf, outcome: Outcome | undefined): Attributes {
  const output = outcome?.status === "done" ? outcome.output : undefined;
  const [args, result] =
    traits.leaf.kind === "tool"
      ? [(input as Call).args, (output as CallResult | undefined)?.content]
      : [input, output];
  try {
    return {
      "gen_ai.tool.call.arguments": JSON.stringify(args),
      "gen_ai.tool.call.result": typeof result === "string" ? result : JSON.stringify(result),
    };
  } catch {
    // A task may return what JSON cannot carry.
    return {};
  }
}
