import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launch } from "../../../test/browser/launch.js";

type Browser = Awaited<ReturnType<typeof launch>>;
type Locator = ReturnType<Awaited<ReturnType<Browser["newPage"]>>["locator"]>;

let browser: Browser;
beforeAll(async () => {
  browser = await launch();
});
afterAll(() => browser.close());

/** Opens the page. The test fails if the page throws, or tries to reach anything but its own server. */
export async function openDesk(url: string, { viewport = { width: 1180, height: 760 }, clock = false } = {}) {
  const page = await browser.newPage({ viewport });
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
  if (clock) await page.clock.install();
  await page.goto(url);

  const card = page.getByRole("form", { name: "Approval" });
  const box = page.getByTestId("copilot-chat-textarea");
  const button = page.getByTestId("copilot-send-button");
  const chat = page.getByTestId("copilot-message-list");
  const idle = () => page.locator('main[aria-busy="false"]').waitFor();
  await idle();

  return {
    page,
    card,
    box,
    chat,
    amount: card.getByLabel("Amount in dollars"),
    answers: page.getByRole("region", { name: "Answer" }),
    unsent: page.getByRole("group", { name: "Unsent message" }),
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
      // News can start a request at any moment, which turns the button into Stop. Enter sends all the same.
      await box.press("Enter");
    },
    offline: (cut: boolean) => page.context().setOffline(cut),
    /** The next run reaches the server and ends there, and the page hears nothing of it. */
    loseNextReply: () =>
      page.route(/\/run$/, (route) => route.fetch().then(() => route.abort()), { times: 1 }),
    /** Keeps the page from learning what happens elsewhere, until it sends something itself. */
    async goStale() {
      let stale = true;
      page.on("request", (request) => void (stale &&= !request.url().endsWith("/run")));
      await page.route(/\/api\/threads\//, (route) => (stale ? route.abort() : route.continue()));
    },
    focused: () => page.evaluate<string>("document.activeElement.id || document.activeElement.tagName"),
    /** What the customer has said, as the chat shows it. */
    said: () => page.getByTestId("copilot-user-message").allInnerTexts(),
  };
}

export const shows = (part: { allInnerTexts(): Promise<string[]> }, text: string) =>
  expect.poll(async () => (await part.allInnerTexts()).join("\n")).toContain(text);

export const REQUEST = "The headphones in order A-1001 arrived broken.";
export const QUESTION = "Reviewer: refund $129.00 for order A-1001?";

export async function pausedDesk(url: string) {
  const desk = await openDesk(url);
  await desk.send(REQUEST);
  await shows(desk.card, QUESTION);
  await desk.idle();
  return desk;
}

/** Passes once the middle of `part` is on the screen and covered by nothing. Unlike a click, it does not scroll. */
export const onScreen = (part: Locator) =>
  expect
    .poll(() =>
      part.evaluate((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return element.contains(element.ownerDocument.elementFromPoint(x + width / 2, y + height / 2));
      }),
    )
    .toBe(true);
