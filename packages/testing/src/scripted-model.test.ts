import { agent, workflow } from "@waystate/core";
import { expect, test } from "vitest";
import { harness } from "./harness.js";
import { scriptedModel } from "./scripted-model.js";

test("a script objects to an unused step, and to a call past its end", async () => {
  const model = scriptedModel(["Only this"]);
  const thread = await harness(workflow(agent({ name: "a", model })));
  expect(() => model.assertDone()).toThrow("The script has 1 steps, and the model was called 0 times.");
  await thread.send("one");
  model.assertDone();
  expect((await thread.send("two")).error?.code).toBe("MODEL_FAILED");
  expect(thread.errors).toMatchObject([
    { cause: { message: "The script has 1 steps, and this is call 2." } },
  ]);
  expect(() => model.assertDone()).toThrow(/called 2 times/);
  await expect(thread.approve()).rejects.toThrow("No interrupt is open");
  await thread.close();
});
