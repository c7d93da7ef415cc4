import { type RefObject, useEffect, useRef } from "react";

/** Keeps a scrolling element at its end while its first child grows, unless the user has scrolled up. */
export function useStickToEnd(): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const scroller = ref.current;
    if (!scroller?.firstElementChild) return undefined;
    let stuck = true;
    let lastTop = 0;
    const onScroll = (): void => {
      const { scrollTop, scrollHeight, clientHeight } = scroller;
      // Content that grows moves the end away too, but only the user moves the top up.
      if (scrollHeight - scrollTop - clientHeight < 24) stuck = true;
      else if (scrollTop < lastTop) stuck = false;
      lastTop = scrollTop;
    };
    const resizes = new ResizeObserver(() => {
      if (stuck) scroller.scrollTop = scroller.scrollHeight;
    });
    resizes.observe(scroller);
    resizes.observe(scroller.firstElementChild);
    scroller.addEventListener("scroll", onScroll);
    return () => {
      resizes.disconnect();
      scroller.removeEventListener("scroll", onScroll);
    };
  }, []);
  return ref;
}
