// Takes one thread through each kind of commit, and prints the name of each moment that the test judges.
import { EventEmitter, once } from "node:events";
import { writeSync } from "node:fs";
import { createEngine } from "@waystate/core";
import { sqlite } from "@waystate/sqlite";
import { everyKindOfCommit } from "./workflows.mjs";

const [file, options] = process.argv.slice(2);
const moment = (name) => writeSync(1, `${name}\n`);

// A reply that is held back keeps the run open, so that the flush at its end hides no missing one.
const replies = new EventEmitter();
const model = {
  provider: "test",
  name: "test",
  async *stream() {
    const allowed = once(replies, "allowed");
    replies.emit("asked");
    await allowed;
    yield { type: "text", text: "Very well." };
  },
};

const engine = await createEngine({
  store: sqlite(file, JSON.parse(options)),
  workflows: [everyKindOfCommit(model, () => moment("an effect starts"))],
});
const identity = { user: "customer" };
const thread = { workflow: "flow", threadId: "thread", identity };
const untilModelCall = (work) => Promise.all([once(replies, "asked"), work()]);
moment("the store is open");

const messages = [{ id: "request", role: "user", content: "Please pay" }];
replies.once("asked", () => {
  moment("a model is called");
  replies.emit("allowed");
});
for await (const { type } of engine.run({ ...thread, input: { threadId: "thread", runId: "r", messages } }))
  if (type === "RUN_FINISHED") moment("a run pauses");

const [{ id: interruptId }] = (await engine.inbox.list({ identity })).items;
await untilModelCall(async () => {
  await engine.inbox.answer({ identity, interruptId, status: "resolved", payload: { approved: true } });
  moment("an answer is acknowledged");
});
await untilModelCall(async () => {
  await engine.send({ ...thread, event: { type: "funded" } });
  moment("an event is acknowledged");
});
replies.emit("allowed");
await engine.idle();
moment("a run finishes");

await engine.threads.delete(thread);
moment("the thread is deleted");

// Closing would fold the write-ahead log into the database.
process.kill(process.pid, "SIGKILL");
