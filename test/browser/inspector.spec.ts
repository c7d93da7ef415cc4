import { once } from "node:events";
import type { AddressInfo } from "node:net";
import express from "express";
import { expect, onTestFinished, test } from "vitest";
import { POST, project } from "../cli/project.js";
import { connect } from "../support/client.js";
import { launch } from "./launch.js";

/** Stands in for Stately's page, with the handshake of `createBrowserReceiver`. It lists the states that it hears of. */
const RECEIVER = `<ol></ol><script>
  addEventListener("message", ({ data }) => {
    if (typeof data._version === "string" && data.type === "@xstate.snapshot" && data.snapshot.value)
      document.querySelector("ol").appendChild(document.createElement("li")).textContent = data.snapshot.value;
  });
  parent.postMessage({ type: "@statelyai.connected" }, "*");
</script>`;

test("the inspector's page passes the machine on to a page of another origin, also after a reload", async () => {
  const receiver = express()
    .get("/", (_request, response) => void response.send(RECEIVER))
    .listen(0, "127.0.0.1");
  await once(receiver, "listening");
  onTestFinished(() => void receiver.close());
  const { listen, write } = project({ "post.ts": POST });
  const receiverUrl = `http://127.0.0.1:${(receiver.address() as AddressInfo).port}/`;
  const dev = await listen(["dev", "post.ts", "--inspector-url", receiverUrl]);
  const browser = await launch();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(dev.ready.inspector);
  const states = () =>
    page
      .frameLocator("iframe")
      .locator("li")
      .allTextContents()
      .catch(() => []);

  const client = connect(`${dev.url}/post`);
  await client.send("Hello");
  await expect.poll(states).toContain("reviewing");

  write("post.ts", POST.replaceAll("publishing", "sending"));
  expect((await dev.next()).event).toBe("reloaded");
  await client.approve();
  await expect.poll(states).toContain("sending");
});
