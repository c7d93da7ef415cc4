import { CircleAlert, Inbox, Moon, Plus, Sun } from "lucide-react";
import { type MouseEvent, type ReactNode, useLayoutEffect, useState } from "react";
import { SignOut } from "./account/sign-in.js";
import { useInbox } from "./inbox/use-inbox.js";
import logo from "./logo.svg";
import { failureText } from "./parts/failures.js";
import { IconButton } from "./parts/icon-button.js";
import { useMedia } from "./parts/use-media.js";
import { shortId, whenText } from "./parts/wording.js";
import { go, hrefOf, type Route, startThread } from "./route.js";
import { useThreads } from "./thread/use-threads.js";

const THEME = "waystate.theme";

export function Sidebar({
  workflows,
  workflow,
  route,
}: {
  workflows: string[];
  workflow: string | undefined;
  route: Route;
}): ReactNode {
  const drawer = useMedia("(max-width: 1100px)");
  const inbox = useInbox();
  const waiting = inbox.data?.pages.flatMap(({ items }) => items).length ?? 0;
  function onClick({ target, currentTarget }: MouseEvent<HTMLElement>): void {
    if (drawer && target instanceof Element && target.closest("a")) currentTarget.hidePopover();
  }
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
        {inbox.error && <CircleAlert className="at-end" role="img" aria-label="could not be read" />}
        {!inbox.error && waiting > 0 && (
          <span className="count">{`${waiting}${inbox.hasNextPage ? "+" : ""}`}</span>
        )}
      </a>
      {workflow !== undefined && (
        <>
          <label className="nav-title" htmlFor="workflow">
            Workflow
          </label>
          <select id="workflow" value={workflow} onChange={({ target }) => go({ workflow: target.value })}>
            {workflows.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
          <h2 className="nav-title">Threads</h2>
          <a
            className="nav-item"
            href={hrefOf({ workflow })}
            aria-current={!route.inbox && route.threadId === undefined && "page"}
            onClick={({ ctrlKey, metaKey, shiftKey }) =>
              ctrlKey || metaKey || shiftKey || startThread(workflow)
            }
          >
            <Plus />
            New thread
          </a>
          <Threads workflow={workflow} current={route.threadId} />
        </>
      )}
      <SignOut className="nav-item sign-out" label="Sign out" />
    </nav>
  );
}

function Threads({ workflow, current }: { workflow: string; current: string | undefined }): ReactNode {
  const threads = useThreads(workflow);
  const items = threads.data?.pages.flatMap((page) => page.items) ?? [];
  return (
    <div className="threads">
      {items.map(({ threadId, status, updatedAt }) => (
        <a
          key={threadId}
          className="nav-item"
          href={hrefOf({ workflow, threadId })}
          title={`${threadId}: ${status}`}
          aria-current={threadId === current && "page"}
        >
          <i className="dot" role="img" aria-label={status} data-status={status} />
          <span className="thread-id">{shortId(threadId)}</span>
          <time dateTime={updatedAt}>{whenText(updatedAt)}</time>
        </a>
      ))}
      {threads.hasNextPage && (
        <button type="button" className="text-button" onClick={() => void threads.fetchNextPage()}>
          Show more
        </button>
      )}
      {threads.error && <p className="problem">{failureText(threads.error)}</p>}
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
