import { expect, test } from "vitest";
import { assign, createMachine } from "xstate";
import { published } from "../support/drive.js";
import { gate } from "../support/gate.js";
import { open, serveStudio } from "./studio-page.js";

const next = (target: string) => ({ on: { "user.message": { target, actions: assign({ at: target }) } } });
const machine = createMachine({
  context: { at: "one" },
  initial: "one",
  states: { one: next("two"), two: next("three"), three: next("four"), four: next("one") },
});

async function afterFourMessages() {
  const studio = await open((await serveStudio(published(machine))).home);
  for (const [index, state] of ["one", "two", "three", "four"].entries()) {
    await studio.send(`Message ${index + 1}`);
    await expect.poll(studio.lit).toEqual([state]);
    await expect.poll(studio.status).toBe("waiting");
  }
  return { ...studio, side: () => studio.page.getByRole("tabpanel").innerText() };
}

test("a past step lists what it changed, and no later patch", async () => {
  const { page, button, tab, side } = await afterFourMessages();
  await tab("State");
  await expect.poll(side).toContain('/at = "four"');
  await page.getByRole("option").last().click();
  await button("Previous step").click();
  await button("Previous step").click();
  await expect.poll(side).not.toMatch(/three|four/);
  await expect.poll(side).toContain('/at = "two"');
  expect(await side()).not.toMatch(/three|four/);
  await tab("Events");
  await expect.poll(side).toContain("also those after this step");
});

test("a step that is loading, or cannot be read, shows nothing of another step", async () => {
  const { page, button, tab, lit, side } = await afterFourMessages();
  await page.getByRole("textbox", { name: "Message" }).fill("Unsent");
  await button("Previous step").click();
  await expect.poll(side).not.toContain("Message 4");
  await expect.poll(side).toContain("Message 3");

  const reading = gate();
  await page.route(/revision=/, (route) => reading.pass().then(() => route.abort()));
  await button("Previous step").click();
  await expect.poll(lit).toEqual(["two"]);
  expect(await side()).not.toContain("Message");
  reading.open();
  await expect.poll(side).toContain("This step could not be read");
  expect(await side()).not.toContain("Message");
  await tab("State");
  expect(await side()).not.toMatch(/three|four/);

  await tab("Conversation");
  await page.unrouteAll();
  await button("Try again").click();
  await expect.poll(side).toContain("Message 2");
  await button("Back to now").click();
  expect(await page.getByRole("textbox", { name: "Message" }).inputValue()).toBe("Unsent");
});
