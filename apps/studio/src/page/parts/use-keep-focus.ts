import { type RefObject, useEffect, useRef } from "react";

/**
 * When the control that has the focus inside an element is removed or disabled, moves the focus to the first
 * match of `refuge`, or else to the element. Left alone, it would fall back to the top of the page.
 */
export function useKeepFocus<Container extends HTMLElement>(refuge?: string): RefObject<Container | null> {
  const ref = useRef<Container>(null);
  useEffect(() => {
    const container = ref.current;
    if (!container) return undefined;
    let last: Element | undefined;
    const onFocus = ({ target }: FocusEvent): void => void (last = target as Element);
    const changes = new MutationObserver(() => {
      if (!last || (last.isConnected && !last.matches(":disabled"))) return;
      const isLost = document.activeElement === document.body || document.activeElement === last;
      last = undefined;
      const next = refuge === undefined ? null : container.querySelector<HTMLElement>(refuge);
      if (isLost) (next ?? container).focus({ preventScroll: true });
    });
    changes.observe(container, { subtree: true, childList: true, attributeFilter: ["disabled"] });
    container.addEventListener("focusin", onFocus);
    return () => {
      changes.disconnect();
      container.removeEventListener("focusin", onFocus);
    };
  }, [refuge]);
  return ref;
}
