import type { ThreadStatus } from "@waystate/core";

type Scalar = string | number | boolean | null;

export interface ThreadFilter {
  status?: ThreadStatus;
  state?: string;
  where?: Record<string, Scalar | Partial<Record<"gt" | "gte" | "lt" | "lte", string | number>>>;
}

export interface ThreadCounts {
  statuses: Partial<Record<ThreadStatus, number>>;
  states: { state: string; count: number; since: string }[];
}

export interface ThreadNews {
  revision: number;
  status?: ThreadStatus;
}

export interface InboxFilter {
  workflow?: string;
  reason?: string;
  requester?: string;
  sort?: "oldest" | "deadline";
}

export interface ScheduleItem {
  name: string;
  workflow: string;
  cron: string;
  timezone: string;
  last?: string;
  next?: string;
}
