import { createHmac, timingSafeEqual } from "node:crypto";
import { type Engine, type ErrorCode, type Identity, WaystateError } from "@waystate/core";
import express, { type ErrorRequestHandler, type Router } from "express";
import { z } from "zod";
import { filled } from "../fields.js";

const Delivery = z.object({ id: filled("Give the invoice's id"), text: filled("Give the invoice's text") });

/** What the sender puts in `X-Signature`: the HMAC-SHA256 of the body's bytes, in hex. */
export const sign = (body: string | Buffer, secret: string): string =>
  createHmac("sha256", secret).update(body).digest("hex");

function isSigned(body: Buffer, signature: string, secret: string): boolean {
  const [given, expected] = [Buffer.from(signature.toLowerCase()), Buffer.from(sign(body, secret))];
  return given.length === expected.length && timingSafeEqual(given, expected);
}

function read(body: Buffer): z.infer<typeof Delivery> {
  try {
    return Delivery.parse(JSON.parse(body.toString()));
  } catch (error) {
    const problem = error instanceof z.ZodError ? z.prettifyError(error) : "The body is not JSON.";
    throw new WaystateError("INVALID_REQUEST", problem);
  }
}

/** After a 4xx the same delivery would fail again. After a 503 the sender should repeat it. */
const STATUSES: Partial<Record<ErrorCode, number>> = { INVALID_REQUEST: 400, UNAUTHENTICATED: 401 };

const refuse: ErrorRequestHandler = (cause: Error & { expose?: boolean }, _request, response, next) => {
  // Express marks what is the sender's fault, such as a body of over 100 KB.
  const error = cause.expose ? new WaystateError("INVALID_REQUEST", cause.message) : cause;
  if (!WaystateError.is(error)) return next(error);
  response.status(STATUSES[error.code] ?? 503).json({ error: { code: error.code, message: error.message } });
};

/** Starts a thread for each invoice that is posted, named by its id. It answers once that is stored. */
export function invoiceWebhook(engine: Engine, identity: Identity, secret: string): Router {
  // The signature is of the bytes as they came, so nothing may parse them first.
  return express
    .Router()
    .post("/", express.raw({ type: () => true }), async (request, response) => {
      const body = (request.body as Buffer | undefined) ?? Buffer.alloc(0);
      if (!isSigned(body, request.get("X-Signature") ?? "", secret))
        throw new WaystateError("UNAUTHENTICATED", "X-Signature is not the HMAC-SHA256 of the body.");
      const { id, text } = read(body);
      const started = await engine.start({ workflow: "invoice", identity, threadId: id, message: text });
      response.status(started.duplicate ? 200 : 202).json(started);
    })
    .use(refuse);
}
