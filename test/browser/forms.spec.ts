import { ask, workflow } from "@waystate/core";
import { expect, test } from "vitest";
import { setup } from "xstate";
import { z } from "zod";
import { payment } from "../support/payment.js";
import { open, serveStudio } from "./studio-page.js";

const as = (user: string, roles = "") => ({ extraHTTPHeaders: { "x-user": user, "x-roles": roles } });

async function asked(schema: z.ZodType) {
  const answers: unknown[] = [];
  const machine = setup({ actors: { question: ask({ schema, message: "Tell me" }) } }).createMachine({
    id: "survey",
    initial: "asking",
    states: {
      asking: {
        invoke: {
          src: "question",
          onDone: { target: "answered", actions: ({ event }) => void answers.push(event.output) },
          onError: "cancelled",
        },
      },
      answered: { type: "final" },
      cancelled: { type: "final" },
    },
  });
  const studio = await open((await serveStudio(workflow(machine))).home);
  await studio.send("Go");
  await expect.poll(studio.status).toBe("waiting");
  return { ...studio, answers };
}

test("a question's form follows its schema, with errors at their fields", async () => {
  const { page, field, button, alerts, lit, answers } = await asked(
    z.object({
      email: z.email(),
      seats: z.number().int().max(9),
      cabin: z.enum(["economy", "business"]),
      insured: z.boolean(),
      note: z.string().optional(),
      stops: z.array(z.object({ city: z.string().min(2) })),
      pay: z.discriminatedUnion("by", [
        z.object({ by: z.literal("card"), lastDigits: z.string() }),
        z.object({ by: z.literal("invoice"), days: z.number().default(30) }),
      ]),
    }),
  );
  await field("Seats").fill("1,200");
  await button("Answer").click();
  await expect.poll(alerts).toEqual(["Write a plain number, such as 1200.5.", "Choose one."]);

  await field("Email").fill("ada@example.com");
  await field("Seats").fill(" 12 ");
  await page.getByRole("radio", { name: "business" }).check();
  await page.getByRole("checkbox", { name: "Insured" }).check();
  await button("Add to Stops").click();
  await field("City").fill("O");
  await page.getByRole("radio", { name: "Invoice" }).check();
  await button("Answer").click();
  await expect
    .poll(() =>
      page
        .locator("[aria-invalid=true]")
        .evaluateAll((all) => all.map((each) => (each as HTMLInputElement).value)),
    )
    .toEqual([" 12 ", "O"]);

  await field("City").fill("Oslo");
  await field("Seats").fill("2");
  await page.keyboard.press("Enter");
  await expect.poll(lit).toEqual(["answered"]);
  expect(answers).toEqual([
    {
      email: "ada@example.com",
      seats: 2,
      cabin: "business",
      insured: true,
      stops: [{ city: "Oslo" }],
      pay: { by: "invoice", days: 30 },
    },
  ]);
});

test("a question can have a bare value for an answer", async () => {
  const { field, button, lit, answers } = await asked(z.string());
  await field("Answer").fill("007");
  await button("Answer").click();
  await expect.poll(lit).toEqual(["answered"]);
  expect(answers).toEqual(["007"]);
});

test("a question can be cancelled", async () => {
  const { button, lit } = await asked(z.number());
  await button("Cancel").click();
  await expect.poll(lit).toEqual(["cancelled"]);
});

test("neither Enter in a field nor the end of a double click approves", async () => {
  const { flow, paid } = payment();
  const { send, field, button, lit, status } = await open((await serveStudio(flow)).home);
  await send("Pay");
  await expect.poll(status).toBe("waiting");
  await field("Amount").press("Enter");
  await button("Approve").dispatchEvent("click", { detail: 2 });
  await button("Decline").press("Enter");
  await expect.poll(lit).toEqual(["declined"]);
  expect(paid).toEqual([]);
});

test("two approvers answer in their inboxes, while the requester waits", async () => {
  const { flow, paid } = payment({ approvers: { roles: ["finance"], count: 2 } });
  const { home } = await serveStudio(flow);
  const requester = await open(home, as("requester"));
  await requester.send("Pay");
  await requester.page.getByText("0 of 2 approved").waitFor();
  expect(await requester.button("Approve").count()).toBe(0);

  const first = await open(`${home}#/-/inbox`, as("first", "finance"));
  await first.button("Approve").click();
  await first.page.getByText("Your approval is counted").waitFor();
  await requester.page.getByText("1 of 2 approved").waitFor();

  const second = await open(`${home}#/-/inbox`, as("second", "finance"));
  await second.page.getByText("from requester · 1 of 2 approved (first)").waitFor();
  await second.button("Approve").click();
  await expect.poll(requester.lit).toEqual(["paid"]);
  expect(paid).toEqual([{ to: "shop", amount: 50 }]);
});

test("an approver sees who changed what and why, and the requester does not, even in the past", async () => {
  const { flow, paid } = payment({
    approvers: ({ amount }) => ({ roles: ["finance"], count: amount > 40 ? 2 : 1 }),
  });
  const { home } = await serveStudio(flow);
  const requester = await open(home, as("requester"));
  await requester.send("Pay");
  await requester.page.getByText("0 of 2 approved").waitFor();

  const first = await open(`${home}#/-/inbox`, as("first", "finance"));
  await first.page.getByLabel("Amount").fill("30");
  await first.field("Comment").fill("<b>Less</b> postage");
  await first.button("Approve").click();
  await requester.page.getByText("1 of 2 approved").waitFor();

  const second = await open(`${home}#/-/inbox`, as("second", "finance"));
  expect(await second.page.getByRole("list", { name: "Earlier approvals" }).innerText()).toMatch(
    /^first edited and approved .*\s+Amount: 50 → 30\s+<b>Less<\/b> postage$/,
  );
  await second.button("Approve").click();
  await expect.poll(requester.lit).toEqual(["paid"]);
  expect(paid).toEqual([{ to: "shop", amount: 30 }]);

  await requester.page.getByRole("slider").press("Home");
  const past = requester.page.getByRole("form", { name: "Pay 50?" });
  await past.waitFor();
  expect(await past.innerText()).toBe("Pay 50?");
});

test("a requester can withdraw", async () => {
  const { flow } = payment({ approvers: { roles: ["finance"] } });
  const { send, button, lit } = await open((await serveStudio(flow)).home);
  await send("Pay");
  await button("Withdraw").click();
  await expect.poll(lit).toEqual(["declined"]);
});

test("an operator releases a held thread", async () => {
  const { flow, paid } = payment({ bank: () => Promise.reject(new Error("down")) });
  const { home } = await serveStudio(flow, { router: { operatorRole: "operator" } });
  const { page, send, button, status, lit, field } = await open(home, as("olga", "operator"));
  await send("Pay");
  await button("Approve").click();
  await expect.poll(status).toBe("held");
  await page.getByRole("radio", { name: "Supply its output" }).check();
  await field("Output").fill('{ "id": 1 }');
  await button("Release").click();
  await expect.poll(lit).toEqual(["paid"]);
  expect(paid).toHaveLength(1);
});
