import type { BrowserContextOptions } from "playwright-core";
import { open } from "./studio-page.js";

/** Opens the React example as `user`, and waits until it has loaded. The test can move the page's time. */
export async function openExpenses(origin: string, user: string, options?: BrowserContextOptions) {
  const { page, log, alerts, send, field } = await open(`${origin}/?as=${user}`, { clock: true, ...options });
  const inbox = page.getByRole("region", { name: "Inbox" });
  await inbox.locator(".card, [role=status]").first().waitFor();
  return {
    page,
    alerts,
    send,
    inbox,
    box: field("Message"),
    said: () => log.locator("p").allInnerTexts(),
    answer: (question: string, name: "Yes" | "No") =>
      page.getByRole("form", { name: question }).getByRole("button", { name }).click(),
  };
}

export const CONFIRM = "Send this to a manager?";
export const REVIEW = "Approve this expense?";
