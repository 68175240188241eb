import { make } from "../page/dom.js";
import { type Cells, EMPTY } from "./rows.js";
import { type Point, symbolAt, widthOf } from "./strokes.js";
import type { Subject } from "./subject.js";
import { drawTile } from "./tiles.js";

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
  #shown: (Pick<Subject, "brushes" | "frames" | "background"> & { readonly cells: Cells }) | undefined;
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
    const { cells, brushes, frames, background } = this.#shown;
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

    const bySymbol = new Map(brushes.map((brush) => [brush.symbol, brush]));
    const [firstColumn, firstRow] = [Math.floor(left / size), Math.floor(top / size)];
    const [lastColumn, lastRow] = [Math.ceil((left + width) / size), Math.ceil((top + height) / size)];
    for (let row = firstRow; row < lastRow; row++) {
      for (let column = firstColumn; column < lastColumn; column++) {
        const symbol = symbolAt(cells, [column, row]);
        if (symbol !== EMPTY) drawTile(context, symbol, bySymbol.get(symbol), column * size, row * size, size);
      }
    }
    const styleOf = (line: number, side: number | undefined): string => {
      const inFrame = frames && side ? (line - frames.margin) % (side + frames.spacing) : undefined;
      return inFrame === 0 || (inFrame === side && side) ? "#4de1ffcc" : size < 6 ? "transparent" : "#88888844";
    };
    for (let line = firstColumn; line <= lastColumn; line++)
      Object.assign(context, { fillStyle: styleOf(line, frames?.width) }).fillRect(line * size - 0.5, top, 1, height);
    for (let line = firstRow; line <= lastRow; line++)
      Object.assign(context, { fillStyle: styleOf(line, frames?.height) }).fillRect(left, line * size - 0.5, width, 1);
    if (!this.cursor) return;
    for (const [strokeStyle, lineWidth] of [
      ["#000000", 3],
      ["#ffffff", 1],
    ] as const)
      Object.assign(context, { strokeStyle, lineWidth }).strokeRect(
        this.cursor[0] * size + 0.5,
        this.cursor[1] * size + 0.5,
        size - 1,
        size - 1,
      );
  }
}
