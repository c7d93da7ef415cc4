import { agent, createEngine, workflow } from "@waystate/core";
import { openai } from "@waystate/openai";
import { aguiRouter, singleUser } from "@waystate/server";
import { sqlite, type SqliteOptions } from "@waystate/sqlite";
import express from "express";
import { listen, type Listening } from "./listen.js";

export async function waystateRelay(
  path: string,
  modelUrl: string,
  options: SqliteOptions,
): Promise<Listening> {
  const chat = agent({ name: "chat", model: openai("loopback", { baseURL: modelUrl, apiKey: "unused" }) });
  const engine = await createEngine({ workflows: [workflow(chat)], store: sqlite(path, options) });
  const server = await listen(express().use(aguiRouter(engine, { authenticate: singleUser })));
  return { url: `${server.url}/chat`, close: () => engine.close().then(() => server.close()) };
}
