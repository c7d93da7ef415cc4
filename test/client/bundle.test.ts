import { createRequire } from "node:module";
import { join, relative } from "node:path";
import { expect, test } from "vitest";
import { root } from "../docs/samples.js";

test("a page that is typed by its workflow bundles none of the server, and of core only the check of options", async () => {
  const app = join(root, "apps/react-example");
  const { build } = await import(createRequire(join(app, "package.json")).resolve("vite"));
  const loaded: string[] = [];
  await build({
    configFile: false,
    root: join(app, "src/page"),
    logLevel: "silent",
    build: { write: false, minify: false },
    plugins: [
      { name: "list", transform: (_code: string, id: string) => void loaded.push(relative(root, id)) },
    ],
  });

  expect(loaded).toContain("packages/react/dist/hooks.js");
  const server = loaded.filter((id) => /^packages\/core\/|\/src\/server\/|node_modules\/xstate\//.test(id));
  const checksOptions = /\/options[./]|\/base\/(json\/json|errors\/waystate-error)\.js$/;
  expect(server.filter((id) => !checksOptions.test(id))).toEqual([]);
});
