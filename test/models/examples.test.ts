import { describe, expect, test } from "vitest";
import { openRecords } from "../../apps/examples/dist/records.js";
import { openLedger } from "../../apps/examples/dist/refund-desk/ledger.js";
import { exampleWorkflows } from "../../apps/examples/dist/workflows.js";
import { connect } from "../support/client.js";
import { serve } from "../support/serve.js";
import { playExamples } from "../support/strict-provider/examples.js";
import { adapters, refusingNothing, variants } from "../support/strict-provider/index.js";

describe.each([...adapters, ...variants])("through $name, the strict provider serves", (adapter) => {
  async function visit(name: string) {
    const provider = await refusingNothing(playExamples);
    const [ledger, records] = [openLedger(":memory:"), openRecords(":memory:")];
    const workflows = exampleWorkflows(adapter.model(provider), ledger, records);
    const server = await serve(workflows.filter((workflow) => workflow.name === name));
    return { client: connect(server.url), server, ledger, records };
  }

  test("the refund desk", async () => {
    const { client, server, ledger } = await visit("refund");
    expect((await client.send("I want my money back")).text).toMatch(/^Which order/);
    expect((await client.send("$20 for A-1001")).value).toBe("reviewing");
    await server.restart();
    expect((await client.approve()).text).toMatch(/^Paid \$20.00 .*\nYour refund is on its way/);
    expect((await client.send("When will it arrive?")).text).toMatch(/^It should arrive/);
    expect(ledger.payments()).toMatchObject([{ orderId: "A-1001", amount: 20 }]);
  });

  test("the support desk", async () => {
    const { client, records } = await visit("support");
    await client.send("Move me to the team plan");
    expect((await client.approve({ plan: "business" })).text).toContain("You are on the business plan now");
    expect((await client.send("What does it cost?")).text).toContain("A month costs");
    expect((await client.send("The app crashes")).interrupts).toMatchObject([{ reason: "input_required" }]);
    expect((await client.answer({ email: "me@example.com" })).text).toMatch(/^Ticket \d is open/);
    expect((await client.send("Thanks")).text).toContain("You are welcome.");
    expect([records.list("plan"), records.list("ticket")]).toMatchObject([
      [{ plan: "business" }],
      [{ problem: expect.stringMatching(/The app crashes$/) }],
    ]);
  });

  test("the research report", async () => {
    const { client, records } = await visit("research");
    await client.send("Electric vans");
    await client.answer({ approved: false, comment: "And in winter?" });
    expect((await client.approve()).interrupts).toMatchObject([{ message: 'Publish "Electric vans"?' }]);
    expect((await client.approve()).value).toBe("published");
    expect(records.list("report")).toMatchObject([
      { body: expect.stringMatching(/\[1\].*And in winter\?.*Conclusion.*Sources/s) },
    ]);
  });

  test("accounts payable", async () => {
    const { server, records } = await visit("invoice");
    const thread = { workflow: "invoice", identity: { user: "sender" }, threadId: "doc-1" };
    await server.engine.start({ ...thread, message: "Acme Supplies, invoice A-100, total $20" });
    await server.engine.idle();
    const identity = { user: "approver", roles: ["finance"] };
    const [{ id }] = (await server.engine.inbox.list({ identity })).items;
    await server.engine.inbox.answer({
      identity,
      interruptId: id,
      status: "resolved",
      payload: { approved: true },
    });
    expect(await server.engine.threads.result(thread)).toMatchObject({ outcome: "paid" });
    expect(records.list("transfer")).toMatchObject([{ vendor: "Acme Supplies", amount: 20 }]);
  });

  test("incident response", async () => {
    const { client, records } = await visit("incident");
    expect((await client.send("checkout is returning errors")).text).not.toContain("Could not be read");
    await client.approve();
    expect((await client.approve()).value).toBe("resolved");
    expect([records.list("change"), records.list("notice")]).toMatchObject([
      [{ action: "redeploy" }],
      [{ text: expect.stringContaining("checkout") }],
    ]);
  });
});
