import type { Api } from "@waystate/client";
import { Lock, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { codeOf } from "../parts/failures.js";
import { PageHeader } from "../parts/page-header.js";
import { Empty, Loading, Problem } from "../parts/placeholders.js";
import { useLiveRead } from "../parts/use-live-read.js";
import { Stale } from "./stale.js";

interface ListingPageProps<Item> {
  title: string;
  icon: LucideIcon;
  read: (api: Api, options: { signal: AbortSignal }) => Promise<{ items: Item[] }>;
  children: (items: Item[]) => ReactNode;
}

/** A page of something that the engine is configured with, kept current. */
export function ListingPage<Item>({ title, icon, read, children }: ListingPageProps<Item>): ReactNode {
  const live = useLiveRead(title, read);
  const what = title.toLowerCase();
  function body(): ReactNode {
    if (codeOf(live.connectionError) === "FORBIDDEN")
      return <Empty icon={Lock} title={`The ${what} are for operators`} />;
    if (!live.value && live.connectionError)
      return (
        <Problem
          title={`The ${what} could not be read`}
          error={live.connectionError}
          onRetry={live.refresh}
        />
      );
    if (!live.value) return <Loading what={`Loading the ${what}`} />;
    if (live.value.items.length === 0) return <Empty icon={icon} title={`This server has no ${what}`} />;
    return (
      <>
        <Stale of={live} />
        <div className="scroller operating listing" tabIndex={0} role="region" aria-label={title}>
          {children(live.value.items)}
        </div>
      </>
    );
  }
  return (
    <>
      <PageHeader title={title} />
      {body()}
    </>
  );
}
