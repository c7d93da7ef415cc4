import { type RefObject, useEffect, useRef } from "react";

const MARGIN = 12;

/**
 * Keeps a scrolling element at its end while its first child grows, unless the user has scrolled up. It stops
 * short where the top of the first match of `stopAt` would go out of sight.
 */
export function useStickToEnd(stopAt?: string): RefObject<HTMLDivElement | null> {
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
      if (!stuck) return;
      const { scrollTop, scrollHeight, clientHeight } = scroller;
      const stop = stopAt === undefined ? null : scroller.querySelector<HTMLElement>(stopAt);
      const top = stop ? stop.offsetTop - MARGIN : Infinity;
      stuck = top < scrollTop || top >= scrollHeight - clientHeight;
      scroller.scrollTop = stuck ? scrollHeight : top;
    });
    resizes.observe(scroller);
    resizes.observe(scroller.firstElementChild);
    scroller.addEventListener("scroll", onScroll);
    return () => {
      resizes.disconnect();
      scroller.removeEventListener("scroll", onScroll);
    };
  }, [stopAt]);
  return ref;
}
