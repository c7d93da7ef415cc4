import type { Message, ToolCall, ToolMessage } from "@ag-ui/core";
import { annotationsOf } from "@waystate/client";
import type { Chart } from "@waystate/core";
import { Activity, Brain, Check, Clock, type LucideIcon, Paperclip, Wrench, X } from "lucide-react";
import { Fragment, memo, type ReactNode, useState } from "react";
import { KindIcon } from "../chart/kinds.js";
import { JsonView } from "../parts/json-view.js";
import { isRecord, parsedOrText } from "../parts/json.js";
import { Markdown, OutLink } from "./markdown.js";

const PAGE = 60;

/** The messages, under the name of the agent that wrote them. Of a long thread, the latest. */
export const Transcript = memo(function Transcript({
  messages,
  subagents,
  chart,
}: {
  messages: readonly Message[];
  subagents: Record<string, string>;
  chart: Chart;
}): ReactNode {
  const [count, setCount] = useState(PAGE);
  const recent = messages.slice(-count);
  const results = new Map(
    recent.flatMap((message) => (message.role === "tool" ? [[message.toolCallId, message]] : [])),
  );
  const said = recent.filter(({ role }) => role !== "tool");
  const speakers = said.map((message) =>
    message.role === "user"
      ? undefined
      : ("name" in message && message.name) ||
        (message.subagentRunId === undefined
          ? chart.machines[0].name
          : (subagents[message.subagentRunId] ?? "agent")),
  );

  return (
    <>
      {messages.length > count && (
        <button type="button" className="button earlier" onClick={() => setCount(count + PAGE)}>
          Show earlier messages
        </button>
      )}
      {said.map((message, index) => {
        const speaker = speakers[index];
        return (
          <Fragment key={message.id}>
            {speaker !== undefined && speaker !== speakers[index - 1] && (
              <h2 className="speaker">
                <KindIcon kind={chart.machines.find(({ name }) => name === speaker)?.kind ?? "agent"} />
                {speaker}
              </h2>
            )}
            <Said message={message} results={results} />
          </Fragment>
        );
      })}
    </>
  );
});

function Said({ message, results }: { message: Message; results: Map<string, ToolMessage> }): ReactNode {
  if (message.role === "user") {
    const parts =
      typeof message.content === "string"
        ? [{ type: "text" as const, text: message.content }]
        : message.content;
    return (
      <div className="from-user">
        {parts.map((part, index) => (
          <p key={index}>
            {part.type === "text" ? (
              part.text
            ) : (
              <>
                <Paperclip /> {part.type}
              </>
            )}
          </p>
        ))}
      </div>
    );
  }
  if (message.role === "reasoning") {
    return (
      <Fold icon={Brain} name="Reasoning" gist={message.content}>
        <Markdown text={message.content} />
      </Fold>
    );
  }
  if (message.role === "activity") {
    return (
      <Fold icon={Activity} name={message.activityType} gist={JSON.stringify(message.content)}>
        <JsonView value={message.content} />
      </Fold>
    );
  }
  const sources = annotationsOf(message);
  return (
    <>
      {typeof message.content === "string" && message.content && <Markdown text={message.content} />}
      {sources.length > 0 && (
        <ol className="sources" aria-label="Sources">
          {sources.map(({ title, url, file_id }, index) => (
            <li key={index}>
              <OutLink href={url}>
                {[title, url, file_id].find((text) => text && typeof text === "string") ?? "Source"}
              </OutLink>
            </li>
          ))}
        </ol>
      )}
      {message.role === "assistant" &&
        message.toolCalls?.map((call) => <Call key={call.id} call={call} result={results.get(call.id)} />)}
    </>
  );
}

function Call({
  call: { function: called },
  result,
}: {
  call: ToolCall;
  result: ToolMessage | undefined;
}): ReactNode {
  return (
    <Fold icon={Wrench} name={called.name} gist={called.arguments} mark={<Mark result={result} />}>
      <h3>Arguments</h3>
      <Value text={called.arguments} />
      {result && <h3>Result</h3>}
      {result &&
        (typeof result.content === "string" ? (
          <Value text={result.error ?? result.content} />
        ) : (
          <JsonView value={result.content} />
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

interface FoldProps {
  icon: LucideIcon;
  name: string;
  gist: string;
  mark?: ReactNode;
  children: ReactNode;
}

/** One line, which opens to the whole. */
function Fold({ icon: Icon, name, gist, mark, children }: FoldProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <details className="fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <Icon />
        <b>{name}</b>
        <span>{!open && gist.slice(0, 120)}</span>
        {mark}
      </summary>
      {open && <div>{children}</div>}
    </details>
  );
}
