import { agent, createEngine, tool, workflow } from "@waystate/core";
import { aguiRouter } from "@waystate/server";
import { sqlite } from "@waystate/sqlite";
import express from "express";
import { z } from "zod";
import { listen } from "../http/listen.js";
import { memoryInUse } from "../measure.js";
import { openRemote } from "../remote.js";
import { echoModel } from "./echo-model.js";
import type { Clients } from "./soak-clients.js";
import type { Place, Sample, Trial } from "./trial.js";

const RUNS = 100_000;
const STAGE = 20_000;

/** A server's memory over 100,000 runs, each thread of which belongs to a new user. Good for one sample. */
export async function open({ path }: Place): Promise<Trial> {
  const repeat = tool({
    description: "Repeats the text",
    input: z.object({ text: z.string() }),
    needsApproval: true,
    run: ({ input }) => input.text,
  });
  const chat = workflow(agent({ name: "chat", model: echoModel, tools: { repeat } }));
  const engine = await createEngine({ workflows: [chat], store: sqlite(path, { synchronous: "normal" }) });
  const router = aguiRouter(engine, { authenticate: (request) => ({ user: request.query.user as string }) });
  const server = await listen(express().use(router));
  const clients = await openRemote<Clients>("trials/soak-clients", { url: `${server.url}/chat` }, ["run"]);

  return {
    async sample() {
      const sample: Sample = {};
      for (let runs = STAGE; runs <= RUNS; runs += STAGE) {
        await clients.run(STAGE);
        const { heap, resident } = await memoryInUse();
        sample[`heap ${runs}`] = heap;
        sample[`resident ${runs}`] = resident;
      }
      return sample;
    },
    async close() {
      await Promise.all([clients.close(), engine.close()]);
      await server.close();
    },
  };
}
