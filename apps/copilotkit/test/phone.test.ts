import { expect, test } from "vitest";
import { onScreen, openDesk, shows } from "./desk-page.js";
import { startServers } from "./servers.js";

test("on a phone the failed check, the card's buttons and each error of its field are on screen", async () => {
  const servers = await startServers();
  const desk = await openDesk(servers.url, { viewport: { width: 360, height: 600 } });
  await desk.press("Late return");
  await onScreen(desk.card.getByRole("button", { name: "Approve" }));
  await onScreen(desk.card.getByRole("heading"));
  await onScreen(desk.card.getByText("The policy check failed"));

  for (const [amount, problem] of [
    ["0", "Enter more than $0, or decline."],
    ["500", "More than the order's total"],
    ["", "Enter dollars and cents, such as 12.50."],
    ["10,50", "Enter dollars and cents, such as 12.50."],
  ] as const) {
    await desk.amount.fill(amount);
    await desk.press("Approve");
    await onScreen(desk.card.getByText(problem, { exact: true }));
    await expect
      .poll(async () => [await desk.amount.inputValue(), await desk.focused()])
      .toEqual([amount, "amount"]);
  }
  expect(servers.payments()).toEqual([]);

  await desk.amount.fill(" $100.50 ");
  await desk.press("Approve");
  await shows(desk.chat, "Paid $100.50 for order A-1002");
  await desk.press("Details");
  await onScreen(desk.progress.locator("li.failed", { hasText: "Not met. Delivered 41 days ago" }));
  await onScreen(desk.email);
  await onScreen(desk.box);
  expect(servers.payments()).toMatchObject([{ cents: 10_050 }]);
});
