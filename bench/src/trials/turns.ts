import { agent, createEngine, workflow } from "@waystate/core";
import { aguiRouter, singleUser } from "@waystate/server";
import { sqlite } from "@waystate/sqlite";
import express from "express";
import { listen } from "../http/listen.js";
import { costOf } from "../measure.js";
import { openRemote } from "../remote.js";
import { echoModel } from "./echo-model.js";
import type { Place, Sample, Trial } from "./trial.js";
import type { ChatClient } from "./turns-client.js";

/** A turn's cost is the mean of this many around it, so that it has its share of compactions and collections. */
const WINDOW = 100;

/** The server's CPU time and the bytes that it sends, for turn 200 and turn 2,000 of one chat with default options. */
export async function open({ path, sendsAll }: Place & { sendsAll: boolean }): Promise<Trial> {
  const chat = workflow(agent({ name: "chat", model: echoModel }));
  const engine = await createEngine({ workflows: [chat], store: sqlite(path) });
  const server = await listen(express().use(aguiRouter(engine, { authenticate: singleUser })));
  const client = await openRemote<ChatClient>("trials/turns-client", { url: `${server.url}/chat` }, [
    "begin",
    "talkTo",
  ]);

  async function around(turn: number): Promise<Sample> {
    await client.talkTo(turn - WINDOW / 2, false);
    let bytes = 0;
    const { cpu } = await costOf(1, async () => (bytes = await client.talkTo(turn + WINDOW / 2, sendsAll)));
    return { [`cpu ${turn}`]: cpu / WINDOW, [`sent ${turn}`]: bytes / WINDOW };
  }

  async function sample(): Promise<Sample> {
    await client.begin();
    return { ...(await around(200)), ...(await around(2000)) };
  }

  await sample();
  return {
    sample,
    async close() {
      await Promise.all([client.close(), engine.close()]);
      await server.close();
    },
  };
}
