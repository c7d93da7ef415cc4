import type { Message, ToolMessage } from "@ag-ui/core";
import { useMutation } from "@tanstack/react-query";
import { annotationsOf } from "@waystate/client";
import type { Chart } from "@waystate/core";
import { Activity, Brain } from "lucide-react";
import { Fragment, memo, type ReactNode, useState } from "react";
import { KindIcon } from "../chart/kinds.js";
import { failureText } from "../parts/failures.js";
import { JsonView } from "../parts/json-view.js";
import type { GivenAnswer } from "../thread/read-record.js";
import { Answered } from "./answered.js";
import { Call } from "./call.js";
import { SharedFile } from "./file.js";
import { Fold } from "./fold.js";
import { Markdown, OutLink } from "./markdown.js";

const PAGE = 60;

/** The messages, under the name of the agent that wrote them, and the answers between them. Of a long thread, the latest. */
export const Transcript = memo(function Transcript({
  messages,
  readEarlier,
  answers,
  subagents,
  chart,
}: {
  messages: readonly Message[];
  /** Present while the server has messages before these. */
  readEarlier: (() => Promise<unknown>) | undefined;
  answers: readonly GivenAnswer[];
  subagents: Record<string, string>;
  chart: Chart;
}): ReactNode {
  const [count, setCount] = useState(PAGE);
  const hasMore = messages.length > count || readEarlier !== undefined;
  const paging = useMutation({
    async mutationFn() {
      if (messages.length <= count) await readEarlier?.();
      setCount(Math.min(count, messages.length) + PAGE);
    },
  });
  const recent = messages.slice(-count);
  const results = new Map(
    recent.flatMap((message) => (message.role === "tool" ? [[message.toolCallId, message]] : [])),
  );
  const said = recent.filter(({ role }) => role !== "tool");
  const answersAfter = (id: string | undefined): ReactNode =>
    answers
      .filter(({ afterMessageId }) => afterMessageId === id)
      .map((answer, index) => <Answered key={index} answer={answer} />);
  const speakerOf = (message: Message): string | undefined =>
    message.role === "user"
      ? undefined
      : ("name" in message && message.name) ||
        (message.subagentRunId === undefined
          ? chart.machines[0].name
          : (subagents[message.subagentRunId] ?? "agent"));
  const turns = new Set(
    said.filter((message, index) => {
      const before = said[index - 1];
      return speakerOf(message) !== (before && speakerOf(before));
    }),
  );

  return (
    <>
      {hasMore ? (
        <button
          type="button"
          className="button earlier"
          aria-disabled={paging.isPending}
          onClick={() => paging.isPending || paging.mutate()}
        >
          Show earlier messages
        </button>
      ) : (
        answersAfter(undefined)
      )}
      {paging.error && (
        <p className="problem earlier" role="alert">
          {failureText(paging.error)}
        </p>
      )}
      {recent.map((message) => {
        const speaker = turns.has(message) ? speakerOf(message) : undefined;
        return (
          <Fragment key={message.id}>
            {speaker !== undefined && (
              <h2 className="speaker">
                <KindIcon kind={chart.machines.find(({ name }) => name === speaker)?.kind ?? "agent"} />
                {speaker}
              </h2>
            )}
            {message.role !== "tool" && <Said message={message} results={results} answers={answers} />}
            {answersAfter(message.id)}
          </Fragment>
        );
      })}
    </>
  );
});

interface SaidProps {
  message: Message;
  results: Map<string, ToolMessage>;
  answers: readonly GivenAnswer[];
}

function Said({ message, results, answers }: SaidProps): ReactNode {
  if (message.role === "user") {
    const parts =
      typeof message.content === "string"
        ? [{ type: "text" as const, text: message.content }]
        : message.content;
    return (
      <div className="from-user">
        {parts.map((part, index) =>
          part.type === "text" ? <p key={index}>{part.text}</p> : <SharedFile key={index} part={part} />,
        )}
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
    const { mimeType, data } = message.content as Record<string, unknown>;
    if (message.activityType === "file" && typeof mimeType === "string" && typeof data === "string") {
      const type = mimeType.startsWith("image/") ? "image" : "document";
      return <SharedFile part={{ type, source: { type: "data", mimeType, value: data } }} />;
    }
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
        message.toolCalls?.map((call) => (
          <Call
            key={call.id}
            call={call}
            result={results.get(call.id)}
            answers={answers.filter(({ toolCallId }) => toolCallId === call.id)}
          />
        ))}
    </>
  );
}
