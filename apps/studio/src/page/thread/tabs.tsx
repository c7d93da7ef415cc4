import type { KeyboardEvent, ReactNode } from "react";

const TABS = ["Conversation", "Chart", "Story", "State", "Events"] as const;
export type Tab = (typeof TABS)[number];

/** The chart has a tab only where the screen has no room to show it all the time. */
export function Tabs({
  tab,
  narrow,
  onChange,
}: {
  tab: Tab;
  narrow: boolean;
  onChange: (tab: Tab) => void;
}): ReactNode {
  const tabs = TABS.filter((name) => narrow || name !== "Chart");
  function onKeyDown({ key, currentTarget }: KeyboardEvent): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!step) return;
    const index = (tabs.indexOf(tab) + step + tabs.length) % tabs.length;
    onChange(tabs[index] ?? tab);
    currentTarget.querySelectorAll("button")[index]?.focus();
  }
  return (
    <div className="tabs" role="tablist" aria-label="Views" onKeyDown={onKeyDown}>
      {tabs.map((name) => (
        <button
          key={name}
          type="button"
          role="tab"
          aria-selected={name === tab}
          tabIndex={name === tab ? 0 : -1}
          onClick={() => onChange(name)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}
