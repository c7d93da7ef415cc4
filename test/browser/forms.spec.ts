import { approval, ask, workflow } from "@waystate/core";
import { expect, test } from "vitest";
import { setup } from "xstate";
import { z } from "zod";
import { payment } from "../support/payment.js";
import { as, open, PHONE, serveStudio } from "./studio-page.js";

async function asked(schema: z.ZodType, options = {}) {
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
  const studio = await open((await serveStudio(workflow(machine))).home, options);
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
  await expect
    .poll(alerts)
    .toEqual(["Fill this in.", "Write a plain number, such as 1200.5.", "Choose one."]);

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

test("what breaks the schema is worded plainly or in its author's words at its field, and stray spaces are forgiven", async () => {
  const { page, field, button, alerts, lit, answers } = await asked(
    z.object({
      amount: z.number().positive(),
      seats: z.int().min(1).max(9),
      name: z.string().min(1, "Who is this for?"),
      email: z.email(),
      site: z.url(),
      order: z.string().regex(/^A-\d+$/i),
      tags: z.array(z.string()).min(1),
    }),
  );
  const fill = async (texts: Record<string, string>) => {
    for (const [name, text] of Object.entries(texts)) await field(name).fill(text);
    await button("Answer").click();
  };
  await fill({ Amount: "0", Seats: "1.5", Email: "ada", Site: "nowhere", Order: "7" });
  await expect
    .poll(alerts)
    .toEqual([
      "Must be more than 0.",
      "Write a whole number.",
      "Who is this for?",
      "Write an email address, such as name@example.com.",
      "Write a full address, such as https://example.com.",
      "This is not in the expected form.",
      "Add at least 1 item.",
    ]);
  await button("Add to Tags").click();
  await page.getByLabel("Tags 1", { exact: true }).fill("new");
  await fill({
    Amount: "1",
    Seats: "9",
    Name: "A",
    Email: "a@example.com ",
    Site: " https://example.com",
    Order: "a-7 ",
  });
  await expect.poll(lit).toEqual(["answered"]);
  expect(answers).toMatchObject([{ email: "a@example.com", site: "https://example.com", order: "a-7" }]);
});

test("a problem off screen is scrolled to and focused, whether the page or the server finds it", async () => {
  const rest = Object.fromEntries(Array.from({ length: 20 }, (_, index) => [`note${index}`, z.string()]));
  const seats = z.number().refine((count) => count !== 13);
  const { field, button, alerts } = await asked(z.object({ seats, ...rest }), PHONE);
  const isAtHand = () =>
    field("Seats").evaluate((input) => {
      const { x, y } = input.getBoundingClientRect();
      return document.activeElement === input && document.elementFromPoint(x + 8, y + 8) === input;
    });
  for (const [text, problem] of [
    ["", "Fill this in."],
    ["", "Fill this in."],
    ["13", "This value is not accepted."],
  ] as const) {
    await field("Seats").fill(text);
    await button("Answer").tap();
    await expect.poll(alerts).toEqual([problem]);
    await expect.poll(isAtHand).toBe(true);
  }
});

test("after an answer, the keyboard goes on from where the form was", async () => {
  const { page, field, status } = await asked(z.string());
  await field("Answer").press("Tab");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect.poll(status).toBe("finished");
  expect(await page.getByRole("log").locator(":focus").count()).toBe(1);
  await page.keyboard.press("Tab");
  expect(await page.locator(":focus").getAttribute("aria-label")).toBe("Message");
});

test("an approval that is put as a tool call has one form", async () => {
  const machine = setup({ actors: { review: approval() } }).createMachine({
    initial: "reviewing",
    states: { reviewing: { invoke: { src: "review", onDone: "done" } }, done: { type: "final" } },
  });
  const { home } = await serveStudio(workflow(machine, { name: "flow", pauseWithTools: true }));
  const { page, send, button, status } = await open(home);
  await send("Go");
  await page.locator('.interrupt .primary[aria-disabled="false"]').first().waitFor();
  expect(await page.locator("form.interrupt").count()).toBe(1);
  await button("Approve").click();
  await expect.poll(status).toBe("finished");
});
