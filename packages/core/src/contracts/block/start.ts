import type { UserMessage } from "@ag-ui/core";
import type { Schema } from "../../base/index.js";
import type { RunInfo } from "./leaf.js";

/** What starts a machine. */
export interface Start extends RunInfo {
  /** The text of `message`, or empty. */
  text: string;
  /** Absent when `forwardedProps.input` alone starts the thread. */
  message: UserMessage | undefined;
  /** `forwardedProps.input`, as the client sent it. */
  input: unknown;
}

/** A schema for `forwardedProps.input`, or a function of what starts the machine. */
export type InputOption<Input = unknown> =
  | Schema<unknown, Input>
  | ((start: Start) => Input | PromiseLike<Input>);
