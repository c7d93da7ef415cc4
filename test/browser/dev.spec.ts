import { expect, test } from "vitest";
import { project, SLOW_POST } from "../cli/project.js";
import { open } from "./studio-page.js";

test("the Studio says when a save has failed or is waiting, and until when", async () => {
  const { listen, write } = project({ "post.ts": SLOW_POST });
  const dev = await listen(["dev", "post.ts"]);
  const { page, send, button, log } = await open(dev.ready.studio);
  const banner = () => page.locator(".banner.save").allInnerTexts();

  write("post.ts", `import "./<b>gone.ts";\n${SLOW_POST}`);
  await expect.poll(banner).toEqual([expect.stringMatching(/^Your last save did not load.*<b>gone\.ts/s)]);
  await send("Hello");
  await button("Approve").click();
  await page.locator('.status[data-status="running"]').first().waitFor();

  write("post.ts", SLOW_POST);
  await expect.poll(banner).toEqual([expect.stringContaining("once publish has ended")]);
  write("go", "");
  await log.getByText("Your post is published.").waitFor();
  await expect.poll(banner).toEqual([]);
});
