import { createClient } from "@waystate/client";
import { expect, test } from "vitest";
import { payment } from "../support/payment.js";
import { open, serveStudio } from "./studio-page.js";

test("says what is empty or missing", async () => {
  const { home } = await serveStudio(payment().flow);
  const { page } = await open(home);
  for (const [hash, title] of [
    ["", "Start a thread"],
    ["-/inbox", "Nothing is waiting for you"],
    ["flow/nope", "No such thread"],
    ["nope%", "No such workflow"],
  ]) {
    await page.goto(`${home}/#/${hash}`);
    await expect.poll(() => page.locator(".placeholder h2").allInnerTexts()).toEqual([title]);
  }
});

test("says when the server is away, and carries on when it is back", async () => {
  const { home, server } = await serveStudio(payment().flow);
  const { page, button, alerts, send, status } = await open(home);
  await send("Pay");
  await expect.poll(status).toBe("waiting");
  await page.route("**/agents/**", (route) => route.abort());
  server.closeAllConnections();
  await expect.poll(alerts).toContain("The server is not answering. The Studio keeps trying.");
  await page.locator(".threads").getByText("could not be reached").waitFor();
  expect(await page.locator("body").innerText()).not.toContain("fetch");
  await page.unrouteAll();
  await expect.poll(alerts).toEqual([]);

  await page.route("**/agents/**", (route) => route.abort());
  await page.reload();
  await page.getByText("The server did not answer").waitFor();
  await page.unrouteAll();
  await button("Try again").click();
  await button("Approve").click();
  await expect.poll(status).toBe("finished");
});

test("takes a bearer token where the router asks for one, says when it is wrong, and signs out", async () => {
  const { home } = await serveStudio(payment().flow, {
    router: {
      authenticate: (request) =>
        request.get("authorization") === "Bearer key" ? { user: "ada" } : undefined,
    },
  });
  const { page, send, status, alerts, button } = await open(home);
  const token = page.getByLabel("Bearer token");
  await token.fill("wrong");
  expect(await alerts()).toEqual([]);
  await page.keyboard.press("Enter");
  await page.getByRole("alert").getByText("does not accept your token").waitFor();
  await token.fill(" Bearer key ");
  await page.keyboard.press("Enter");
  await send("Pay");
  await expect.poll(status).toBe("waiting");

  await page.getByLabel("Comment").fill("Private");
  await button("Sign out").click();
  await token.waitFor();
  expect(await alerts()).toEqual([]);
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
});

test("asks for a sign-in once a request finds that the last has expired", async () => {
  let user: string | undefined = "owner";
  const { home } = await serveStudio(payment().flow, {
    router: { authenticate: () => (user ? { user } : undefined) },
  });
  const { page, field } = await open(home);
  await field("Message").fill("Pay");
  user = undefined;
  await page.keyboard.press("Enter");
  await page.getByLabel("Bearer token").waitFor();
  user = "owner";
  await page.reload();
  await expect.poll(() => field("Message").inputValue()).toBe("Pay");
});

test("follows the system's theme until the user picks one", async () => {
  const { page, button } = await open((await serveStudio(payment().flow)).home, { colorScheme: "dark" });
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await button("Use the light theme").waitFor();
  expect(await background()).toBe("rgb(23, 26, 33)");
  await button("Use the light theme").click();
  await page.reload();
  await button("Use the dark theme").waitFor();
  expect(await background()).toBe("rgb(255, 255, 255)");
});

test("opens and deletes a thread that another client started, whatever its id", async () => {
  const { home, url } = await serveStudio(payment().flow);
  const threadId = "a/b ?#é%";
  await createClient({ url, threadId }).send("Pay");
  const { page, lit, button } = await open(home);
  const link = page.getByRole("link", { name: threadId });
  await link.click();
  await expect.poll(lit).toEqual(["reviewing"]);
  page.once("dialog", (dialog) => void dialog.accept());
  await button("Delete the thread").click();
  await expect.poll(() => link.count()).toBe(0);
});

test("New thread starts afresh after a first message has failed", async () => {
  const { home, url } = await serveStudio(payment().flow);
  const { page, send, button, log, alerts, field, status } = await open(home);
  await page.route(url, (route) => route.fulfill({ status: 500 }));
  for (const text of ["From the first page", "From the workflow's address"]) {
    await send(text);
    await button("Send again").waitFor();
    await page.getByRole("link", { name: "New thread" }).click();
    await log.getByText("Start a thread").waitFor();
    expect(await alerts()).toEqual([]);
    await expect.poll(() => field("Message").inputValue()).toBe(text);
  }
  await page.unrouteAll();
  await button("Send").click();
  await expect.poll(status).toBe("waiting");
});
