import type { ToolCall, ToolMessage } from "@ag-ui/core";
import { Check, Clock, Wrench, X } from "lucide-react";
import type { ReactNode } from "react";
import { editsBetween } from "../forms/edits.js";
import { JsonView } from "../parts/json-view.js";
import { isRecord, parsedOrText } from "../parts/json.js";
import type { GivenAnswer } from "../thread/read-record.js";
import { SharedFile } from "./file.js";
import { Fold } from "./fold.js";

interface CallProps {
  call: ToolCall;
  result: ToolMessage | undefined;
  /** Those to its approval. */
  answers: GivenAnswer[];
}

/** A tool call. The message keeps the model's arguments, so those that ran after an edit come from the last yes. */
export function Call({ call: { function: called }, result, answers }: CallProps): ReactNode {
  const yes = answers.findLast((answer) => answer.approved && answer.result !== "counted");
  const agreed = yes?.edited ?? yes?.shown;
  const withheld = yes !== undefined && agreed === undefined;
  const edited =
    agreed !== undefined && editsBetween(parsedOrText(called.arguments || "{}"), agreed).length > 0;
  const args = edited ? JSON.stringify(agreed) : called.arguments;
  const tag = edited ? "edited" : withheld ? "as requested" : undefined;
  return (
    <Fold icon={Wrench} name={called.name} tag={tag} gist={args} mark={<Mark result={result} />}>
      <h3>Arguments{withheld && ", which an approver may have changed"}</h3>
      <Value text={args} />
      {edited && <h3>Before the edit</h3>}
      {edited && <Value text={called.arguments} />}
      {result && <h3>Result</h3>}
      {result &&
        (typeof result.content === "string" ? (
          <Value text={result.error ?? result.content} />
        ) : (
          result.content.map((part, index) =>
            part.type === "text" ? (
              <Value key={index} text={part.text} />
            ) : (
              <SharedFile key={index} part={part} />
            ),
          )
        ))}
    </Fold>
  );
}

/** The server writes the result of a call that failed or was declined as `{ error }`. */
function Mark({ result }: { result: ToolMessage | undefined }): ReactNode {
  if (!result) return <Clock aria-label="no result yet" />;
  const { content, error } = result;
  const value = typeof content === "string" && content.startsWith('{"error":') && parsedOrText(content);
  const failed = error || (isRecord(value) && value.error);
  return failed ? <X aria-label="did not succeed" /> : <Check aria-label="has a result" />;
}

function Value({ text }: { text: string }): ReactNode {
  return <JsonView value={parsedOrText(text)} />;
}
