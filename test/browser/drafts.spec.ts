import { createClient } from "@waystate/client";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { payment } from "../support/payment.js";
import { as, open, serveStudio } from "./studio-page.js";

const stored = (page: Page) => page.evaluate(() => Object.values(sessionStorage).join());

/** A server whose tokens can expire. `users` has the user of each valid one. */
async function withTokens(users: Map<string, string>, options?: Parameters<typeof payment>[0]) {
  const { flow, paid } = payment(options);
  const served = await serveStudio(flow, {
    router: {
      authenticate(request) {
        const user = users.get(request.get("authorization")?.slice("Bearer ".length) ?? "");
        return user === undefined ? undefined : { user, roles: ["finance"] };
      },
    },
  });
  const studio = await open(served.home, { clock: true });
  async function signIn(token: string) {
    await studio.page.getByLabel("Bearer token").fill(token);
    await studio.button("Continue").click();
    await studio.button("Sign out").waitFor();
  }
  async function expire(token: string) {
    users.delete(token);
    await studio.page.evaluate(() => dispatchEvent(new Event("focus")));
  }
  return { ...studio, served, paid, signIn, expire };
}

test("edits, a comment and a message survive a reload and the inbox, until they are used", async () => {
  const { flow, paid } = payment();
  const { page, send, field, button, status } = await open((await serveStudio(flow)).home);
  const values = (...names: string[]) => Promise.all(names.map((name) => field(name).inputValue()));
  await field("Message").fill("Not yet");
  await page.reload();
  expect(await values("Message")).toEqual(["Not yet"]);
  await send("Pay");
  await field("Amount").fill("12,50");
  await field("Comment").fill("Less postage");
  await field("Message").fill("Half a thought");

  await page.reload();
  expect(await values("Amount", "Comment", "Message")).toEqual(["12,50", "Less postage", "Half a thought"]);
  await page.getByRole("link", { name: "Inbox" }).click();
  await page.getByText("from customer").waitFor();
  expect(await values("Amount", "Comment")).toEqual(["12,50", "Less postage"]);
  await page.goBack();
  expect(await values("Message", "Amount")).toEqual(["Half a thought", "12,50"]);

  await button("Approve").click();
  await expect.poll(status).toBe("finished");
  expect(paid).toEqual([{ to: "shop", amount: 12.5 }]);
  await button("Send").click();
  await page.getByText("This conversation has ended").waitFor();
  await button("Send").waitFor();
  await page.reload();
  expect(await values("Message")).toEqual([""]);
  expect(await stored(page)).not.toMatch(/12,50|postage|thought|Not yet/);
});

test("a message that was under way at a reload comes back only if it did not arrive", async () => {
  const { home, url } = await serveStudio(payment().flow);
  const { page, send, field, button } = await open(home);
  await page.route(url, (route) => route.fulfill({ status: 500 }));
  await send("Lost");
  await button("Send again").waitFor();
  await page.reload();
  await expect.poll(() => field("Message").inputValue()).toBe("Lost");

  await page.route(url, (route) => route.fetch().then(() => route.fulfill({ status: 500 })));
  await page.route(/\/threads\/[^/]+$/, (route) => route.abort());
  await button("Send").click();
  await button("Send again").waitFor();
  await page.reload();
  await field("Message").waitFor();
  await page.unrouteAll();
  await expect.poll(() => stored(page)).not.toContain("Lost");
  expect(await field("Message").inputValue()).toBe("");
});

test("they survive an expired token, and are gone for another user", async () => {
  const users = new Map(Object.entries({ old: "owner", renewed: "owner", other: "approver" }));
  const { page, send, field, signIn, expire } = await withTokens(users, {
    approvers: { roles: ["finance"], allowRequester: true },
  });
  await signIn("old");
  await send("Pay");
  await field("Amount").fill("10");
  await field("Message").fill("Private");
  await expire("old");
  await signIn("renewed");
  expect(await field("Amount").inputValue()).toBe("10");
  expect(await field("Message").inputValue()).toBe("Private");

  await expire("renewed");
  await signIn("other");
  await page.getByRole("link", { name: "Inbox" }).click();
  expect(await field("Amount").inputValue()).toBe("50");
  expect(await stored(page)).not.toContain("Private");
});

test("a message that finds the token expired asks for a new one, and is in the box again afterwards", async () => {
  const users = new Map(Object.entries({ old: "owner", renewed: "owner" }));
  const { page, served, send, field, signIn, status } = await withTokens(users);
  await signIn("old");
  await send("Pay");
  await expect.poll(status).toBe("waiting");
  await page.route(served.url, (route) => (users.delete("old"), route.continue()));
  await send("Still there?");
  await signIn("renewed");
  await expect.poll(() => field("Message").inputValue()).toBe("Still there?");
});

test("an approver who has no thread is known again under a new token", async () => {
  const users = new Map(Object.entries({ owner: "owner", old: "first", renewed: "first", other: "second" }));
  const { page, field, signIn, expire, served } = await withTokens(users, {
    approvers: { roles: ["finance"] },
  });
  await createClient({ url: served.url, headers: { authorization: "Bearer owner" } }).send("Pay");
  await signIn("old");
  await page.getByRole("link", { name: "Inbox" }).click();
  await field("Comment").fill("Private");
  await expire("old");
  await signIn("renewed");
  expect(await field("Comment").inputValue()).toBe("Private");
  await expire("renewed");
  await signIn("other");
  expect(await field("Comment").inputValue()).toBe("");
  await page.getByText("Another user had left").waitFor();
});

test.for([
  ["user", as("second").extraHTTPHeaders],
  ["tenant's user of the same name", { "x-user": "first", "x-tenant": "other" }],
] as const)("they are gone when the application signs in another %s", async ([, headers]) => {
  const { home } = await serveStudio(payment().flow);
  const { page, field } = await open(home, as("first"));
  await field("Message").fill("Private");
  await page.reload();
  expect(await field("Message").inputValue()).toBe("Private");
  await page.context().setExtraHTTPHeaders(headers);
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await page.getByText("Another user had left").waitFor();
  expect(await field("Message").inputValue()).toBe("");
});

test("an edit is not carried over to data that somebody else has changed", async () => {
  const { home, url } = await serveStudio(payment({ approvers: { roles: ["finance"], count: 2 } }).flow);
  await createClient({ url }).send("Pay");
  const first = await open(`${home}#/-/inbox`, as("first", "finance"));
  const second = await open(`${home}#/-/inbox`, as("second", "finance"));
  await second.field("Amount").fill("10");
  await first.field("To").fill("elsewhere");
  await first.button("Approve").click();
  await first.page.getByText("You approved it with edits").waitFor();
  await second.page.reload();
  expect([await second.field("To").inputValue(), await second.field("Amount").inputValue()]).toEqual([
    "elsewhere",
    "50",
  ]);
});
