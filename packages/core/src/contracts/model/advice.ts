import { markOf, type ModelFailure } from "./failure.js";

const BY_KIND: Record<ModelFailure["kind"], string> = {
  passing: " The provider is busy or out of reach. Try again later.",
  "too-long": " The request is too long for the model, however much of the conversation is left out.",
  "refused-input": " The provider refused the request. The next message goes on without what it refuses.",
  lasting: " This is no outage, so waiting will not help. The server's log has the cause.",
};

/** What a user may be told about a model call's error, after the words that it failed. It quotes nothing of the provider's. */
export function adviceOn(failure: ModelFailure | undefined, cause: unknown): string {
  if (failure?.kind !== "lasting") return failure ? BY_KIND[failure.kind] : "";
  const { status, statusCode = status, message } = Object(cause) as Record<string, unknown>;
  if (statusCode === 401 || /api[ _-]?key/i.test(String(message)))
    return " The server's API key for the provider is missing or was not accepted. Whoever runs the server must correct it.";
  return markOf(cause) ? BY_KIND.lasting : "";
}
