import { DBOS } from "@dbos-inc/dbos-sdk";
import { type Contender, type Item, type LoopResult, POOL_SIZE, type Settings } from "./contender.js";

const DAY_SECONDS = 86_400;

/**
 * A workflow tells its caller in memory what it has done, since DBOS's own streams and events are further writes.
 * `"published"` also stores the question as an event, which an inbox needs.
 */
export async function open({ url, variant, steps }: Settings): Promise<Contender> {
  const raise = DBOS.registerStep(async (count: number) => count + 1, { name: "raise" });
  const loop = DBOS.registerWorkflow(
    async (items: Item[]): Promise<LoopResult> => {
      const counts: number[] = [];
      for (let count = 0; count < steps;) counts.push((count = await raise(count)));
      return { counts, items: items.length };
    },
    { name: "loop" },
  );

  const onAsked = new Map<number, () => void>();
  const review = DBOS.registerWorkflow(
    async (amount: number) => {
      if (variant === "published") await DBOS.setEvent("question", amount);
      onAsked.get(amount)?.();
      const answer = await DBOS.recv<{ approved: boolean }>("answer", DAY_SECONDS);
      return answer?.approved ? amount : 0;
    },
    { name: "review" },
  );

  DBOS.setConfig({
    name: "bench",
    systemDatabaseUrl: url,
    systemDatabasePoolSize: POOL_SIZE,
    enableOTLP: false,
    tracingEnabled: false,
    logLevel: "error",
  });
  await DBOS.launch();

  return {
    loop: (items) => loop(items),
    async pauseAndResume(amount) {
      const asked = new Promise<void>((resolve) => onAsked.set(amount, resolve));
      const handle = await DBOS.startWorkflow(review)(amount);
      await asked;
      onAsked.delete(amount);
      await DBOS.send(handle.workflowID, { approved: true }, "answer");
      return handle.getResult();
    },
    close: () => DBOS.shutdown(),
  };
}
