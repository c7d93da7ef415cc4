import { select } from "d3-selection";
import { zoom, type D3ZoomEvent, zoomIdentity, zoomTransform } from "d3-zoom";
import type { Rect } from "./placed.js";

const MARGIN = 20;
const LARGEST_FIT = 1.15;
/** Below this a fitted chart cannot be read, so it opens on the part that matters. */
const SMALLEST_FIT = 0.45;
const READABLE = 0.8;

/** Pans and zooms `sheet` inside `frame`. It moves the sheet itself, so that React has nothing to render. */
export class Viewport {
  readonly #frame: HTMLElement;
  readonly #whole: Rect;
  readonly #zoom = zoom<HTMLElement, unknown>().scaleExtent([0.04, 3]).clickDistance(4);
  readonly #resizes = new ResizeObserver(() => this.#open());
  #focus: Rect | undefined;
  /** Whether the user has chosen the view, which a resize then leaves alone. */
  #chosen = false;
  #dragging = false;

  constructor(frame: HTMLElement, sheet: HTMLElement, size: Pick<Rect, "width" | "height">) {
    this.#frame = frame;
    this.#whole = { x: 0, y: 0, width: size.width, height: size.height };
    this.#zoom
      .duration(0)
      .on("start end", ({ type, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
        this.#dragging = type === "start" && Boolean(sourceEvent);
        sheet.classList.toggle("moving", this.#dragging);
      })
      .on("zoom", ({ transform: { x, y, k }, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
        this.#chosen ||= Boolean(sourceEvent);
        sheet.style.transform = `translate(${x}px, ${y}px) scale(${k})`;
      });
    select(frame).call(this.#zoom);
    this.#resizes.observe(frame);
    this.#open();
  }

  close(): void {
    this.#resizes.disconnect();
    select(this.#frame).on(".zoom", null);
  }

  fit(): void {
    this.#chosen = this.#fitScale() < SMALLEST_FIT;
    this.#centre(this.#whole, this.#fitScale());
  }

  scaleBy(factor: number): void {
    this.#chosen = true;
    this.#zoom.scaleBy(select(this.#frame), factor);
  }

  panBy(x: number, y: number): void {
    this.#chosen = true;
    const { k } = zoomTransform(this.#frame);
    this.#zoom.translateBy(select(this.#frame), x / k, y / k);
  }

  /** Brings `rect` into view, if it is not. */
  reveal(rect: Rect): void {
    this.#focus = rect;
    const { x, y, k } = zoomTransform(this.#frame);
    const { clientWidth, clientHeight } = this.#frame;
    const inView =
      x + rect.x * k >= 0 &&
      y + rect.y * k >= 0 &&
      x + (rect.x + rect.width) * k <= clientWidth &&
      y + (rect.y + rect.height) * k <= clientHeight;
    if (!inView && !this.#dragging && clientWidth > 0) this.#centre(rect, k);
  }

  #open(): void {
    if (this.#chosen || this.#frame.clientWidth === 0) return;
    const scale = this.#fitScale();
    this.#centre(this.#focus ?? this.#whole, scale >= SMALLEST_FIT ? scale : READABLE);
  }

  #fitScale(): number {
    const { clientWidth, clientHeight } = this.#frame;
    const { width, height } = this.#whole;
    return Math.max(
      Math.min((clientWidth - MARGIN) / width, (clientHeight - MARGIN) / height, LARGEST_FIT),
      0.01,
    );
  }

  /** Centres `rect` as far as that leaves no needless blank beside the drawing. */
  #centre(rect: Rect, k: number): void {
    const offset = (room: number, whole: number, middle: number): number =>
      whole * k <= room
        ? (room - whole * k) / 2
        : Math.min(Math.max(room / 2 - middle * k, room - whole * k - MARGIN), MARGIN);
    const x = offset(this.#frame.clientWidth, this.#whole.width, rect.x + rect.width / 2);
    const y = offset(this.#frame.clientHeight, this.#whole.height, rect.y + rect.height / 2);
    this.#zoom.transform(select(this.#frame), zoomIdentity.translate(x, y).scale(k));
  }
}
