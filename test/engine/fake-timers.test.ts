import { agent, approval, task } from "@waystate/core";
import { scriptedModel } from "@waystate/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { setup } from "xstate";
import { drive } from "../support/drive.js";

test("the harness takes a thread through a reply, a yes and a timeout in a suite that has fake timers", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const actors = {
    chat: agent({ name: "chat", model: scriptedModel(["Hello"]) }),
    review: approval(),
    hang: task({ timeoutMs: 1000, run: () => new Promise(() => {}) }),
  };
  const thread = await drive(
    setup({ actors }).createMachine({
      initial: "talking",
      states: {
        talking: { invoke: { src: "chat", onDone: "reviewing" } },
        reviewing: { invoke: { src: "review", onDone: "hanging" } },
        hanging: { invoke: { src: "hang", onError: "late" } },
        late: { type: "final" },
      },
    }),
  );
  expect((await thread.send("Hi")).text).toBe("Hello");
  expect((await thread.approve()).value).toBe("late");
});
