import { harness } from "@waystate/testing";
import { expect, test } from "vitest";
import post from "./workflow.js";

// The harness runs one thread in memory, with no server and no waiting.

test("a post waits for its approval, through a restart", async () => {
  const thread = await harness(post);
  expect((await thread.send("Hello")).value).toBe("reviewing");

  await thread.restart();
  const { value, state } = await thread.approve({ editedArgs: { text: "Hello, world" } });
  expect(value).toBe("published");
  expect(state.post.text).toBe("Hello, world");
  await thread.close();
});

test("a post that is declined is not published", async () => {
  const thread = await harness(post);
  await thread.send("Hello");
  expect((await thread.decline()).value).toBe("declined");
  await thread.close();
});

test("the same text is published only once", async () => {
  const thread = await harness(post);
  await thread.send("Hello");
  await thread.approve();

  await thread.send("Hello");
  expect((await thread.approve()).value).toBe("duplicate");
  await thread.close();
});
