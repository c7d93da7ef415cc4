/**
 * Throw it from a tool to tell the model what went wrong, such as an order that does not exist.
 * Its message becomes the call's result, which the client also sees, and the agent goes on.
 */
export class ToolError extends Error {
  override name = "ToolError";
}
