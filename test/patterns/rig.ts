import { join } from "node:path";
import { agent, type AgentOptions, type ModelRequest, tool, type Workflow, workflow } from "@waystate/core";
import { sqlite } from "@waystate/sqlite";
import { scriptedModel } from "@waystate/testing";
import { expect, onTestFinished } from "vitest";
import { type AnyActorLogic, assign, createMachine } from "xstate";
import { connect } from "../support/client.js";
import { published } from "../support/drive.js";
import { serve } from "../support/serve.js";
import { tempDir } from "../support/temp-dir.js";

export const calling = (name: string, args: object = {}) => ({ toolCalls: [{ name, args }] });

/** Throws unless a provider would accept the request. */
export function expectLegal({ messages, tools }: ModelRequest) {
  const ids: string[] = [];
  let open: string[] = [];
  for (const message of messages) {
    if (message.role === "tool") expect(message.toolCallId).toBe(open.shift());
    else {
      expect(open).toEqual([]);
      open = (message.role === "assistant" && message.toolCalls?.map(({ id }) => id)) || [];
      ids.push(...open);
      expect(open.length > 0 || Boolean(message.content)).toBe(true);
    }
  }
  expect(open).toEqual([]);
  expect(new Set(ids).size).toBe(ids.length);
  expect(messages[0]?.role).toBe("user");
  expect(["user", "tool"]).toContain(messages.at(-1)?.role);
  for (const { name } of tools) expect(name).toMatch(/^[\w-]{1,64}$/);
  expect(new Set(tools.map(({ name }) => name)).size).toBe(tools.length);
}

/** An agent that plays a script. When the test ends, it must have used each step once, on legal requests. */
export function player<Output = string>(
  name: string,
  script: Parameters<typeof scriptedModel>[0],
  options: Partial<AgentOptions<Output>> = {},
) {
  const model = scriptedModel(script);
  onTestFinished(() => {
    model.assertDone();
    model.requests.forEach(expectLegal);
  });
  const contents = (call: number) => model.requests.at(call)!.messages.map(({ content }) => content);
  return Object.assign(agent<Output>({ name, model, ...options }), {
    requests: model.requests,
    /** The contents of the messages of one request. */
    contents,
    /** The same, as one text. */
    saw: (call: number) =>
      contents(call)
        .filter((content) => typeof content === "string")
        .join("\n"),
  });
}

/** An ungated tool and a gated one. `ran` lists their runs. */
export function bank() {
  const ran: string[] = [];
  const run = (name: string) => () => `${name} ${ran.push(name)}`;
  return {
    ran,
    tools: {
      look: tool({ description: "Look", run: run("look") }),
      pay: tool({ description: "Pay", needsApproval: true, run: run("pay") }),
    },
  };
}

/** The official client, a real server and a SQLite file. `restart` builds a new engine on that file. */
export async function deploy(subject: Workflow | AnyActorLogic) {
  const server = await serve("builtIn" in subject ? subject : workflow(subject), {
    store: sqlite(join(tempDir(), "waystate.db")),
  });
  return { ...connect(server.url), server, restart: () => server.restart() };
}

/** A workflow that invokes `src`, and publishes its `output`, or the code of its `error`. */
export function invoking(src: AnyActorLogic, input?: unknown) {
  return published(
    createMachine({
      initial: "running",
      states: {
        running: {
          invoke: {
            id: "inner",
            src,
            input: () => input,
            onDone: { target: "done", actions: assign({ output: ({ event }) => event.output }) },
            onError: {
              target: "failed",
              actions: assign({ error: ({ event }) => (event.error as { code?: string }).code ?? "plain" }),
            },
          },
        },
        done: { type: "final" },
        failed: { type: "final" },
      },
    }),
  );
}

/** A magentic manager's plan. */
export const plan = (...steps: string[]) => ({ output: { facts: ["A fact"], steps } });

/** A magentic manager's assessment. With nobody next, the request is met. */
export const ledger = (next: string | null, changes: object = {}) => ({
  output: {
    summary: "So far",
    satisfied: next === null,
    progressing: true,
    looping: false,
    next,
    instruction: `Go, ${next}`,
    ...changes,
  },
});
