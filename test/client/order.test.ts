import { createClient } from "@waystate/client";
import { agent, workflow } from "@waystate/core";
import { scriptedModel } from "@waystate/testing";
import { expect, test } from "vitest";
import { serve } from "../support/serve.js";
import { contents } from "./observe.js";

async function twoTabs(history: "full" | "new") {
  const { url } = await serve(workflow(agent({ name: "chat", model: scriptedModel(["1", "2", "3"]) })));
  const open = () => createClient({ url, threadId: "t", history });
  return [open(), open()] as const;
}

test.for(["full", "new"] as const)(
  "what another tab said comes before a later message, with %s history",
  async (history) => {
    const [mine, other] = await twoTabs(history);
    await mine.send("one");
    await other.send("two");
    await mine.send("three");
    expect(contents(mine)).toEqual(["one", "1", "two", "2", "three", "3"]);
    expect(contents(other)).toEqual(["one", "1", "two", "2"]);
  },
);

test("an activity that only the client holds stays after the message that it followed", async () => {
  const { url } = await serve(workflow(agent({ name: "chat", model: scriptedModel(["1", "2"]) })));
  await createClient({ url, threadId: "t" }).send("one");
  const client = createClient({
    url,
    threadId: "t",
    messages: [
      { id: "mine", role: "user", content: "two" },
      { id: "note", role: "activity", activityType: "note", content: { local: true } },
    ],
  });
  await client.run();
  expect(contents(client)).toEqual(["one", "1", "two", { local: true }, "2"]);
});
