import { expect, test } from "vitest";
import { openDesk, QUESTION, REQUEST, shows } from "./desk-page.js";
import { startServers } from "./servers.js";

test("a message that is half written or sent offline is kept, and counts once", async () => {
  const desk = await openDesk((await startServers()).url);
  await desk.box.fill("Hello");
  await desk.page.reload();
  await expect.poll(() => desk.box.inputValue()).toBe("Hello");

  await desk.idle();
  await desk.offline(true);
  await desk.box.press("Enter");
  await shows(desk.unsent, "Not confirmed.");
  await desk.send("Anybody there?");
  await shows(desk.unsent, "Anybody there?\n\nNot confirmed.");
  await desk.offline(false);
  await desk.press("Reconnect");
  await shows(desk.unsent, "Not sent.");
  await desk.page.reload();
  await shows(desk.unsent, "Hello\n\nNot sent.");
  await desk.unsent.last().getByRole("button", { name: "Discard" }).click();
  await desk.press("Send again");
  await shows(desk.chat, "Which order");

  await desk.idle();
  await desk.loseNextReply();
  await desk.send(REQUEST);
  await desk.press("Reconnect");
  await shows(desk.card, QUESTION);
  await expect
    .poll(async () => [await desk.said(), await desk.unsent.count()])
    .toEqual([["Hello", REQUEST], 0]);
});
