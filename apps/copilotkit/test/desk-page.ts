import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launch } from "../../../test/browser/launch.js";

let browser: Awaited<ReturnType<typeof launch>>;
beforeAll(async () => {
  browser = await launch();
});
afterAll(() => browser.close());

/** Opens the page. The test fails if the page throws, or tries to reach anything but its own server. */
export async function openDesk(url: string) {
  const page = await browser.newPage({ viewport: { width: 1180, height: 760 } });
  page.setDefaultTimeout(60_000);
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(error.message));
  await page.route(
    ({ origin }) => origin !== new URL(url).origin,
    (route) => {
      faults.push(`A request to ${route.request().url()}`);
      return route.abort();
    },
  );
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  // The page looks idle until it starts to load its thread, and would then lock its controls under the test.
  await Promise.all([page.waitForResponse(/\/connect$/), page.goto(url)]);

  const card = page.getByRole("form", { name: "Approval" });
  const box = page.getByTestId("copilot-chat-textarea");
  const button = page.getByTestId("copilot-send-button");
  const chat = page.getByTestId("copilot-message-list");
  const idle = () => page.locator('[data-copilot-running="false"]').waitFor();

  return {
    page,
    card,
    chat,
    idle,
    threadId: () => new URL(page.url()).searchParams.get("thread")!,
    progress: page.getByRole("region", { name: "Progress" }),
    trouble: page.locator(".trouble"),
    email: page.getByLabel("Email for news of the refund"),
    press: (name: string) => page.getByRole("button", { name, exact: true }).click(),
    /** While a run is live, the send button is Stop. */
    stop: () => button.click(),
    async send(text: string) {
      await idle();
      await box.fill(text);
      await button.click();
    },
    /** What the customer has said, as the chat shows it. */
    said: () => page.getByTestId("copilot-user-message").allInnerTexts(),
  };
}

export const shows = (part: { allInnerTexts(): Promise<string[]> }, text: string) =>
  expect.poll(async () => (await part.allInnerTexts()).join("\n")).toContain(text);
