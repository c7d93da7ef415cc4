import { type ApiThread, ClientError, createApi } from "@waystate/client";
import { type ErrorRequestHandler, Router } from "express";

/** What the page needs of a thread and AG-UI does not carry: its status, the answers given, and a retry. */
export function threadRoutes(waystateUrl: string): Router {
  const { threads } = createApi({ url: waystateUrl });

  async function answersOf(thread: ApiThread, cursor?: string): Promise<object[]> {
    const { items, next } = await threads.audit({ ...thread, cursor });
    const entries = items.filter(({ action }) => action === "answer");
    return next ? [...entries, ...(await answersOf(thread, next))] : entries;
  }

  return Router()
    .get("/:threadId", async ({ params: { threadId } }, response) => {
      const thread = { workflow: "refund", threadId };
      const { status, error, revision, state, messages } = await threads.get(thread);
      // Read second, so that a question which is seen closed is never seen without its answer.
      const answers = await answersOf(thread);
      const messageIds = messages.map(({ id }) => id);
      response.set("Cache-Control", "no-store");
      response.json({ status, error, revision, runId: runIdOf(state), messageIds, answers });
    })
    .post("/:threadId/retry", async (request, response) => {
      // Another site can post a form, but not JSON.
      if (!request.is("json")) return void response.sendStatus(415);
      await threads.retry({ workflow: "refund", threadId: request.params.threadId });
      response.sendStatus(204);
    })
    .use(passOn);
}

const runIdOf = ({ $machine }: { $machine?: unknown }): unknown => ($machine as { runId?: string }).runId;

const passOn: ErrorRequestHandler = (error, _request, response, next) => {
  if (!(error instanceof ClientError)) return next(error);
  // Until its first message there is no thread, which is no fault.
  response.sendStatus(error.code === "NOT_FOUND" ? 204 : (error.status ?? 502));
};
