import { isDeepStrictEqual } from "node:util";
import { approval, type Approved, type Block, type EffectArgs, task } from "@waystate/core";
import { z } from "zod";
import { filled } from "../fields.js";
import type { Change, Page, Platform } from "./platform.js";

export const Notice = z.object({ text: filled("Write the notice, or decline") });
type Notice = z.infer<typeof Notice>;

type Announcement = { service: string; notice: string };
/** An approver in the inbox sees nothing of the conversation, so the findings come with the change. */
type Proposal = Change & { findings: string[] };

export type Effects = {
  fixReview: Block<Approved<Proposal>, Proposal>;
  apply: Block<void, Change>;
  verify: Block<boolean, string>;
  undo: Block<void, Change>;
  page: Block<void, Page>;
  noticeReview: Block<Approved<Notice>, Notice>;
  announce: Block<void, Announcement>;
};

const describe = (change: Change): string =>
  change.action === "scale"
    ? `Scale ${change.service} to ${change.replicas} replicas`
    : `Deploy the previous release of ${change.service}`;

/** What a response does to the platform, and the approvals that it needs first. */
export function incidentEffects(platform: Platform): Effects {
  const fixReview = approval<Proposal>({
    message: (change) => `${describe(change)}? If it does not help, it is rolled back.`,
  });
  const noticeReview = approval({ data: Notice, editable: true, message: "Post this to the status page?" });

  return {
    fixReview,
    apply: task({
      approvedBy: {
        approval: fixReview,
        covers: (approved, change) =>
          isDeepStrictEqual({ ...approved, findings: [] }, { ...change, findings: [] }),
      },
      // Two alerts start two threads, which must not go back two releases. The next incident may need this fix again.
      key: ({ service, action }) => `${platform.incidentOf(service)}:${action}`,
      once: true,
      run: ({ input, idempotencyKey }: EffectArgs<Change>) => platform.apply(input, idempotencyKey),
    }),
    verify: task<boolean, string>({ readOnly: true, run: ({ input }) => platform.healthy(input) }),
    undo: task<void, Change>({ idempotent: true, run: ({ input }) => platform.undo(input) }),
    page: task<void, Page>({
      // A second page does less harm than none.
      idempotent: true,
      run: ({ input, idempotencyKey }) => platform.page(input, idempotencyKey),
    }),
    noticeReview,
    announce: task({
      approvedBy: { approval: noticeReview, covers: ({ text }, { notice }) => notice === text },
      key: ({ service }) => `${platform.incidentOf(service)}:notice`,
      once: true,
      run: ({ input, idempotencyKey }: EffectArgs<Announcement>) =>
        platform.announce(input.service, input.notice, idempotencyKey),
    }),
  };
}
