import type { Call } from "./remote.js";

type Methods = Record<string, (...args: unknown[]) => unknown>;

let service = import(`./${process.argv[2]}.js`) as Promise<Methods>;

async function answer({ method, args }: Call): Promise<void> {
  const result = await (await service)[method]?.(...args);
  if (method === "open") service = Promise.resolve(result as Methods);
  process.send?.(method === "open" ? {} : { result });
}

// A failed check is left unhandled, so that it prints its stack and ends the process.
process.on("message", (call: Call) => void answer(call));
process.on("disconnect", () => process.exit());
