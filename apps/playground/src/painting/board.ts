import { make } from "../page/dom.js";
import { drawCells, type Shown } from "./draw-cells.js";
import type { Cells } from "./rows.js";
import { type Point, widthOf } from "./strokes.js";
import type { Subject } from "./subject.js";

/** The sizes that a cell can have, in the page's pixels. */
const SIZES = [2, 3, 4, 6, 8, 10, 12, 14, 16, 20, 24, 28, 32, 40, 48];
/** Any smaller cell is hard to hit, so a larger picture scrolls. */
const LEAST_FITTED = 8;

/** Shows cells in a box that scrolls. Its canvas is only as large as the box, so a large map costs what is in view. */
export class Board {
  readonly canvas = make("canvas", {
    tabIndex: 0,
    role: "application",
    ariaLabel: "Cells. Arrows move, Space paints and Delete erases",
  });
  readonly #sheet = make("div", {}, this.canvas);
  readonly element = make("div", { className: "board" }, this.#sheet);
  /** The cell that the keys or the pointer are at. */
  cursor: Point | undefined;
  #shown: Shown | undefined;
  #size = 16;
  /** Whether the size follows the box, as it does until it is chosen. */
  #isFitted = true;

  constructor() {
    this.element.addEventListener("scroll", () => this.draw());
    new ResizeObserver(() => this.draw()).observe(this.element);
  }

  show(subject: Subject, cells: Cells): void {
    this.#shown = { ...subject, cells };
    this.draw();
  }

  /** Forgets the size and the place, for another picture. */
  reset(): void {
    this.#isFitted = true;
    this.cursor = undefined;
    this.element.scrollTo(0, 0);
  }

  zoom(steps: number): void {
    const { element } = this;
    const [before, halfWidth, halfHeight] = [this.#size, element.clientWidth / 2, element.clientHeight / 2];
    const [x, y] = [element.scrollLeft + halfWidth, element.scrollTop + halfHeight];
    this.#isFitted = false;
    this.#size = SIZES[SIZES.indexOf(before) + steps] ?? before;
    this.draw();
    element.scrollTo((x * this.#size) / before - halfWidth, (y * this.#size) / before - halfHeight);
  }

  pointAt({ clientX, clientY }: PointerEvent): Point {
    const { left, top } = this.#sheet.getBoundingClientRect();
    return [Math.floor((clientX - left) / this.#size), Math.floor((clientY - top) / this.#size)];
  }

  /** Puts the cursor on a cell, and scrolls no more than it takes to show that. */
  moveTo(point: Point): void {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.element;
    const hold = (scroll: number, cell: number, room: number): number =>
      Math.max((cell + 1) * this.#size - room, Math.min(scroll, cell * this.#size));
    this.cursor = point;
    this.element.scrollTo(hold(scrollLeft, point[0], clientWidth), hold(scrollTop, point[1], clientHeight));
    this.draw();
  }

  draw(): void {
    const context = this.canvas.getContext("2d");
    if (!this.#shown || !context) return;
    const { cells, background } = this.#shown;
    const [columns, rows] = [widthOf(cells), cells.length];
    const { element, canvas } = this;
    const room = Math.min((element.offsetWidth - 2) / columns, (element.offsetHeight - 2) / rows);
    // A long level is fitted by its height.
    const tall = Math.min(LEAST_FITTED * 2, (element.offsetHeight - 14) / rows);
    if (this.#isFitted)
      this.#size =
        SIZES.findLast((size) => size <= Math.max(LEAST_FITTED, room < LEAST_FITTED ? tall : room)) ?? LEAST_FITTED;
    const size = this.#size;
    Object.assign(this.#sheet.style, { width: `${columns * size}px`, height: `${rows * size}px` });
    const [width, height] = [
      Math.min(element.clientWidth, columns * size),
      Math.min(element.clientHeight, rows * size),
    ];
    Object.assign(canvas.style, { width: `${width}px`, height: `${height}px`, background });
    Object.assign(canvas, {
      width: Math.round(width * devicePixelRatio),
      height: Math.round(height * devicePixelRatio),
    });
    const { scrollLeft: left, scrollTop: top } = element;
    context.scale(devicePixelRatio, devicePixelRatio);
    context.translate(-left, -top);

    drawCells(context, this.#shown, { left, top, width, height, size }, this.cursor);
  }
}
