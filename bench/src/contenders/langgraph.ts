import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import {
  Annotation,
  type BaseCheckpointSaver,
  Command,
  DeltaChannel,
  END,
  interrupt,
  START,
  StateGraph,
} from "@langchain/langgraph";
import { PostgresSaver } from "@langchain/langgraph-checkpoint-postgres";
import { SqliteSaver } from "@langchain/langgraph-checkpoint-sqlite";
import pg from "pg";
import { type Contender, type Item, POOL_SIZE, type Settings } from "./contender.js";

interface Storage {
  checkpointer: BaseCheckpointSaver;
  close: () => Promise<void>;
}

function onSqlite(path: string): Storage {
  const checkpointer = SqliteSaver.fromConnString(path);
  checkpointer.db.pragma("journal_mode = WAL");
  checkpointer.db.pragma("synchronous = NORMAL");
  return { checkpointer, close: async () => void checkpointer.db.close() };
}

async function onPostgres(url: string): Promise<Storage> {
  const checkpointer = new PostgresSaver(new pg.Pool({ connectionString: url, max: POOL_SIZE }));
  await checkpointer.setup();
  return { checkpointer, close: () => checkpointer.end() };
}

/** `"async"` is LangGraph's default durability: a step may start before the last one is stored. */
export async function open({ path, url, variant, steps }: Settings): Promise<Contender> {
  const { checkpointer, close } = url ? await onPostgres(url) : onSqlite(path);
  const options = {
    streamMode: "updates",
    durability: variant === "async" ? "async" : "sync",
    recursionLimit: steps + 1,
  } as const;

  const loop = new StateGraph(
    Annotation.Root({
      count: Annotation<number>,
      seen: Annotation<number>,
      items: () => new DeltaChannel<Item[], Item[]>((items, writes) => items.concat(...writes)),
    }),
  )
    .addNode("step", async ({ count, items }) => ({
      count: count + 1,
      ...(count + 1 === steps && { seen: items.length }),
    }))
    .addEdge(START, "step")
    .addConditionalEdges("step", ({ count }) => (count < steps ? "step" : END))
    .compile({ checkpointer });

  const review = new StateGraph(Annotation.Root({ amount: Annotation<number>, approved: Annotation<number> }))
    .addNode("ask", ({ amount }) => ({
      approved: interrupt<number, { approved: boolean }>(amount).approved ? amount : 0,
    }))
    .addEdge(START, "ask")
    .compile({ checkpointer });

  return {
    async loop(items) {
      const result = { counts: [] as number[], items: -1 };
      const configurable = { thread_id: randomUUID() };
      for await (const { step } of await loop.stream({ count: 0, items }, { ...options, configurable })) {
        if (step?.count !== undefined) result.counts.push(step.count);
        result.items = step?.seen ?? result.items;
      }
      return result;
    },
    async pauseAndResume(amount) {
      const config = { ...options, configurable: { thread_id: randomUUID() } };
      let last;
      for await (const update of await review.stream({ amount }, config)) last = update;
      assert(last && "__interrupt__" in last);
      for await (const update of await review.stream(new Command({ resume: { approved: true } }), config))
        last = update;
      return last.ask?.approved;
    },
    close,
  };
}
