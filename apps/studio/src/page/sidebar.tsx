import { createInbox } from "@waystate/client";
import { useInbox } from "@waystate/react";
import {
  CalendarClock,
  CircleAlert,
  Gauge,
  Inbox,
  ListOrdered,
  type LucideIcon,
  Moon,
  Plus,
  Search,
  Sun,
} from "lucide-react";
import { type MouseEvent, type ReactNode, useLayoutEffect, useState } from "react";
import { useCaller } from "./account/caller.js";
import { type DemoIdentity, IdentityPicker } from "./account/identity-picker.js";
import { SignOut } from "./account/sign-in.js";
import logo from "./logo.svg";
import { failureText } from "./parts/failures.js";
import { IconButton } from "./parts/icon-button.js";
import { useFound } from "./parts/use-found.js";
import { useMedia } from "./parts/use-media.js";
import { shortId, whenText } from "./parts/wording.js";
import { type Filter, go, hrefOf, type Route, startThread } from "./route.js";
import { useServer } from "./server.js";

const THEME = "waystate.theme";

interface SidebarProps {
  workflows: string[];
  workflow: string | undefined;
  route: Route;
  identities: DemoIdentity[] | undefined;
}

export function Sidebar({ workflows, workflow, route, identities }: SidebarProps): ReactNode {
  const drawer = useMedia("(max-width: 1100px)");
  const { operator } = useCaller();
  function onClick({ target, currentTarget }: MouseEvent<HTMLElement>): void {
    if (drawer && target instanceof Element && target.closest("a")) currentTarget.hidePopover();
  }
  const choose = (chosen: string): void =>
    go(
      route.view === "dashboard" ? { view: "dashboard", filter: { workflow: chosen } } : { workflow: chosen },
    );
  const link = (view: Route["view"], Icon: LucideIcon, label: string, filter?: Filter): ReactNode => (
    <a className="nav-item" href={hrefOf({ view, filter })} aria-current={route.view === view && "page"}>
      <Icon />
      {label}
    </a>
  );
  return (
    <nav
      id="sidebar"
      className="sidebar"
      aria-label="Studio"
      popover={drawer ? "auto" : undefined}
      onClick={onClick}
    >
      <div className="brand">
        <img src={logo} alt="" />
        <b>Waystate</b> Studio
        <ThemeButton />
      </div>
      <a className="nav-item" href={hrefOf({ inbox: true })} aria-current={route.inbox && "page"}>
        <Inbox />
        Inbox
        <InboxCount />
      </a>
      {link("threads", Search, "All threads")}
      {operator && link("schedules", CalendarClock, "Schedules")}
      {operator && link("queues", ListOrdered, "Queues")}
      {workflow !== undefined && (
        <>
          <label className="nav-title" htmlFor="workflow">
            Workflow
          </label>
          <select id="workflow" value={workflow} onChange={({ target }) => choose(target.value)}>
            {workflows.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
          {link("dashboard", Gauge, "Dashboard", { workflow })}
          <h2 className="nav-title">Your threads</h2>
          <a
            className="nav-item"
            href={hrefOf({ workflow })}
            aria-current={!route.inbox && !route.view && route.threadId === undefined && "page"}
            onClick={({ ctrlKey, metaKey, shiftKey }) =>
              ctrlKey || metaKey || shiftKey || startThread(workflow)
            }
          >
            <Plus />
            New thread
          </a>
          <OwnThreads workflow={workflow} route={route} />
        </>
      )}
      {identities?.length ? (
        <IdentityPicker identities={identities} />
      ) : (
        <SignOut className="nav-item sign-out" label="Sign out" />
      )}
    </nav>
  );
}

function InboxCount(): ReactNode {
  const { endpoint } = useServer();
  const [inbox] = useState(() => createInbox(endpoint));
  const { items, hasMore, connectionError } = useInbox(inbox);
  if (connectionError) return <CircleAlert className="at-end" role="img" aria-label="could not be read" />;
  return items.length > 0 && <span className="count">{`${items.length}${hasMore ? "+" : ""}`}</span>;
}

function OwnThreads({ workflow, route }: { workflow: string; route: Route }): ReactNode {
  const { user } = useCaller();
  const { items, hasMore, showMore, connectionError } = useFound({ workflow, user });
  const current = (route.user ?? user) === user ? route.threadId : undefined;
  return (
    <div className="threads">
      {items.map(({ threadId, title, status, updatedAt }) => (
        <a
          key={threadId}
          className="nav-item"
          href={hrefOf({ workflow, threadId })}
          title={`${title ? `${title} (${threadId})` : threadId}: ${status}`}
          aria-current={threadId === current && "page"}
        >
          <i className="dot" role="img" aria-label={status} data-status={status} />
          <span className={title ? "thread-title" : "thread-id"}>{title || shortId(threadId)}</span>
          <time dateTime={updatedAt}>{whenText(updatedAt)}</time>
        </a>
      ))}
      {hasMore && (
        <button type="button" className="text-button" onClick={showMore}>
          Show more
        </button>
      )}
      {connectionError && <p className="problem">{failureText(connectionError)}</p>}
    </div>
  );
}

/** The page follows the system until the user says otherwise. */
function ThemeButton(): ReactNode {
  const system = useMedia("(prefers-color-scheme: dark)") ? "dark" : "light";
  const [chosen, setChosen] = useState(() => localStorage.getItem(THEME));
  useLayoutEffect(() => {
    document.documentElement.style.colorScheme = chosen ?? "";
    if (chosen) localStorage.setItem(THEME, chosen);
    else localStorage.removeItem(THEME);
  }, [chosen]);
  const other = (chosen ?? system) === "dark" ? "light" : "dark";
  return (
    <IconButton
      icon={other === "dark" ? Moon : Sun}
      label={`Use the ${other} theme`}
      className="at-end"
      onClick={() => setChosen(other === system ? null : other)}
    />
  );
}
