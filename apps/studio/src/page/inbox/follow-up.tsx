import type { InboxItem } from "@waystate/core";
import { AlarmClock, Bell, ChevronsUp, Forward, type LucideIcon } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useCaller } from "../account/caller.js";
import { momentText, namesText } from "../parts/wording.js";

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
const RELATIVE = new Intl.RelativeTimeFormat("en");

/** An item's deadline, and what has happened while nobody answered. */
export function FollowUp({ item }: { item: InboxItem }): ReactNode {
  const { user } = useCaller();
  const { deadline, expiresAt, reminders, escalated, delegations = [] } = item;
  const closesAt = deadline ?? expiresAt;
  const added = escalated?.flatMap(({ roles = [], users = [] }) => [...roles, ...users]);
  const nameOf = (person: string): string => (person === user ? "you" : person);
  return (
    <ul className="follow-up">
      {closesAt && <Deadline at={closesAt} />}
      {reminders && <Tag icon={Bell}>{reminders === 1 ? "1 reminder" : `${reminders} reminders`}</Tag>}
      {added && (
        <Tag icon={ChevronsUp} tone="warn">
          Escalated to {namesText([...new Set(added)])}
        </Tag>
      )}
      {delegations.map(({ from, to }) => (
        <Tag key={from} icon={Forward} tone={from === user || to === user ? "own" : undefined}>
          Delegated by {nameOf(from)} to {nameOf(to)}
        </Tag>
      ))}
    </ul>
  );
}

function Tag({
  icon: Icon,
  tone,
  children,
}: {
  icon: LucideIcon;
  tone?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <li data-tone={tone}>
      <Icon />
      <span>{children}</span>
    </li>
  );
}

function Deadline({ at }: { at: string }): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), MINUTE / 2);
    return () => clearInterval(timer);
  }, []);
  const left = Date.parse(at) - now;
  return (
    <Tag icon={AlarmClock} tone={left < HOUR ? "bad" : left < DAY ? "warn" : undefined}>
      Closes {leftText(left)} · <time dateTime={at}>{momentText(at)}</time>
    </Tag>
  );
}

/** Rounded down, so that it never promises more time than there is. */
function leftText(ms: number): string {
  if (ms < MINUTE) return "within a minute";
  const [size, unit] =
    ms < 2 * HOUR
      ? [MINUTE, "minute" as const]
      : ms < 2 * DAY
        ? [HOUR, "hour" as const]
        : [DAY, "day" as const];
  return RELATIVE.format(Math.floor(ms / size), unit);
}
