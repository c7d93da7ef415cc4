import { readFile } from "node:fs/promises";
import { createClient } from "@waystate/client";
import { agent, workflow } from "@waystate/core";
import { scriptedModel } from "@waystate/testing";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { createMachine } from "xstate";
import { expectAccessible } from "./accessibility.js";
import { open, serveStudio } from "./studio-page.js";

const flow = workflow(createMachine({ id: "desk", on: { "user.message": { actions() {} } } }));
const SVG = '<svg xmlns="http://www.w3.org/2000/svg"><script>document.title = "ran"</script></svg>';

async function download(page: Page, name: string) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: `Download ${name}` }).click(),
  ]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

test("a picture is shown and any file is named and can be saved, also after a reload", async () => {
  const { page, button, log, status, field } = await open((await serveStudio(flow)).home);
  await field("Message").waitFor();
  const picture = await page.screenshot({ clip: { x: 0, y: 0, width: 120, height: 80 } });
  const report = Buffer.from(Array.from({ length: 50_000 }, (_, at) => at % 256));
  await page.locator("input[type=file]").setInputFiles([
    { name: "shot.png", mimeType: "image/png", buffer: picture },
    { name: "résumé.pdf", mimeType: "application/pdf", buffer: report },
    { name: "logo.svg", mimeType: "image/svg+xml", buffer: Buffer.from(SVG) },
  ]);
  await button("Remove logo.svg").waitFor();
  await button("Send").click();
  await expect.poll(status).toBe("waiting");
  await page.reload();

  const widths = () =>
    log.locator("img").evaluateAll((all: HTMLImageElement[]) => all.map((each) => each.naturalWidth));
  await expect.poll(widths).toEqual([120]);
  expect(await log.innerText()).toMatch(/shot\.png[^]*résumé\.pdf\s+50 kB\s+logo\.svg/);
  const { name, bytes } = await download(page, "résumé.pdf");
  expect([name, bytes.equals(report)]).toEqual(["résumé.pdf", true]);
  await expectAccessible(page);

  // Opened in a tab, an SVG under its own type would run its script in the Studio's origin.
  const address = await page.getByRole("link", { name: "Download logo.svg" }).getAttribute("href");
  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    page.evaluate((to) => location.assign(to!), address),
  ]);
  expect(await readFile(await saved.path(), "utf8")).toBe(SVG);
});

test("a model's file can be saved, a picture by address is not loaded, and a file is pasted or dropped", async () => {
  const model = scriptedModel([[{ type: "file", mimeType: "text/csv", data: btoa("a,b") }]]);
  const { home, url } = await serveStudio(workflow(agent({ name: "desk", model })));
  await createClient({ url, threadId: "t" }).send([
    { type: "image", source: { type: "url", value: "https://example.invalid/cat", mimeType: "image/png" } },
  ]);
  const { page, field, log, button } = await open(`${home}#/desk/t`);
  expect(await log.getByRole("link", { name: "image.png" }).getAttribute("href")).toBe(
    "https://example.invalid/cat",
  );
  expect((await download(page, "document.csv")).bytes.toString()).toBe("a,b");
  expect(await page.locator("main img").count()).toBe(0);
  await field("Message").evaluate((box) => {
    const holding = (name: string) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(["text"], name));
      return transfer;
    };
    box.dispatchEvent(new ClipboardEvent("paste", { bubbles: true, clipboardData: holding("pasted") }));
    box.dispatchEvent(new DragEvent("drop", { bubbles: true, dataTransfer: holding("dropped") }));
  });
  await button("Remove pasted").waitFor();
  await button("Remove dropped").waitFor();
});

test("a conversation that is too large for one read pages back, and takes a further message", async () => {
  const { home, url } = await serveStudio(flow);
  const client = createClient({ url, threadId: "t", history: "new", waystate: true });
  for (const letter of "ABC") {
    const source = { type: "data", mimeType: "application/zip", value: letter.repeat(8_500_000) } as const;
    await client.send([{ type: "document", source, metadata: { filename: `${letter}.zip` } }]);
  }
  const { button, log, send, page } = await open(`${home}#/desk/t`);
  const names = () => log.locator("figcaption > span").allInnerTexts();
  await expect.poll(names).toEqual(["B.zip", "C.zip"]);
  await button("Show earlier messages").click();
  await expect.poll(names).toEqual(["A.zip", "B.zip", "C.zip"]);
  await send("Thanks");
  await page.getByText("Step 4 of 4").waitFor();
  expect([await names(), await button("Show earlier messages").count()]).toEqual([
    ["A.zip", "B.zip", "C.zip"],
    0,
  ]);

  await button("Previous step").click();
  await button("Show earlier messages").click();
  await expect.poll(names).toEqual(["A.zip", "B.zip", "C.zip"]);
  expect(await log.innerText()).not.toContain("Thanks");
});
