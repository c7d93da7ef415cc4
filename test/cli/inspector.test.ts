import { on, once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { connect } from "../support/client.js";
import { POST, project } from "./project.js";

/** Connects as the bridge's page does. */
function receiver(page: string, origin = new URL(page).origin) {
  const socket = new WebSocket(page.replace("http", "ws"), { origin });
  onTestFinished(() => socket.on("error", () => {}).terminate());
  const messages = on(socket, "message");
  return {
    socket,
    /** The events up to the snapshot in which the machine is in `state`. */
    until: async (state: string) => {
      const events = [];
      do events.push(JSON.parse(String((await messages.next()).value[0])));
      while (events.at(-1).snapshot?.value !== state || events.at(-1).type !== "@xstate.snapshot");
      return events;
    },
  };
}

test("--inspect sends a receiver the machine, its events and its private context", async () => {
  const { listen } = project({ "post.ts": POST.replace("state: ({ post }) => ({ post }), ", "") });
  const { url, ready } = await listen(["dev", "post.ts", "--inspect"]);
  const client = connect(`${url}/post`);
  await client.send("A secret");
  expect(JSON.stringify(client.agent.state)).not.toContain("A secret");

  // It joins late, and still learns of the actor.
  const { until } = receiver(ready.inspector);
  const earlier = await until("reviewing");
  const root = earlier.find((event) => event.type === "@xstate.actor" && event.parentId === undefined);
  expect(Object.keys(JSON.parse(root.definition).states)).toContain("publishing");
  expect(earlier.at(-1).snapshot.context).toEqual({ post: { text: "A secret" } });

  await client.approve();
  expect((await until("published")).map(({ type }) => type)).toContain("@xstate.event");

  const [error] = await once(receiver(ready.inspector, "https://app.example").socket, "error");
  expect(error.message).toContain("401");
});

test("the inspector is off by default", async () => {
  const { ready } = await project({ "post.ts": POST }).listen(["dev", "post.ts"]);
  expect(ready.inspector).toBeUndefined();
  const [error] = await once(receiver(`${ready.studio}inspect`).socket, "error");
  expect(error.message).toContain("404");
});
