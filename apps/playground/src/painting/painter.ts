import { Refusal } from "../errors/refusal.js";
import { byId, make, setText } from "../page/dom.js";
import { attempt } from "../page/notices.js";
import { grouped } from "../page/wording.js";
import type { Project } from "../project/project.js";
import type { Edit } from "../text/edits.js";
import type { Tags } from "../text/tags.js";
import { Board } from "./board.js";
import type { Brush } from "./brushes.js";
import { MOST_SIDE, reflowed } from "./frames.js";
import { attachHand, type Tool } from "./hand.js";
import { editToAddColour } from "./palettes.js";
import { type Cells, EMPTY, editsToDraw } from "./rows.js";
import { resized, widthOf } from "./strokes.js";
import { MOST_CELLS, type Subject, subjectAt } from "./subject.js";
import { drawTile } from "./tiles.js";

const CHIP = 40;

function hintFor({ type, inside }: Subject["tag"], brushes: readonly Brush[]): string {
  if (type === "map") return brushes.length > 1 ? "" : 'Give a group in this one a symbol="#", to paint with it.';
  return inside?.spot?.form === "game"
    ? "A <game> has one colour to a bitmap. Format it, under Edit, to have more."
    : "";
}

/** The panel that paints the rows that the cursor is in. It holds no picture of its own: each stroke is an edit, which it then reads. */
export class Painter {
  readonly #board = new Board();
  readonly #sizes = ["paint-columns", "paint-rows"].map((id) => byId<HTMLInputElement>(id));
  readonly #apply: (edits: readonly Edit[], of: Project) => void;
  #tags: Tags | undefined;
  #subject: Subject | undefined;
  #symbol = "";
  /** The place of what is on show, and of what the panel was last closed on. */
  #place = "";
  #closedAt = "";
  #brushesShown = "";
  /** What a run of resizes began with, so that what one cuts off the next can bring back. */
  #uncut: { readonly cells: Cells; readonly result: string } | undefined;

  constructor(apply: (edits: readonly Edit[], of: Project) => void) {
    this.#apply = apply;
    const tool = (): Tool => byId("paint-tools").querySelector<HTMLInputElement>(":checked")?.value as Tool;
    byId("painter").append(this.#board.element);
    attachHand(this.#board, {
      subject: () => this.#subject,
      tool,
      brush: () => this.#subject?.brushes.find(({ symbol }) => symbol === this.#symbol),
      onStroke: (cells) => attempt(() => this.#write(cells)),
      onPick: (symbol) => this.#take(symbol),
    });
    for (const size of this.#sizes) size.addEventListener("change", () => attempt(() => this.#resize(size)));
    byId("zoom-in").addEventListener("click", () => this.#board.zoom(1));
    byId("zoom-out").addEventListener("click", () => this.#board.zoom(-1));
    byId("close-painter").addEventListener("click", () => {
      this.#closedAt = this.#place;
      byId("painter").hidden = true;
    });
    const picker = byId<HTMLInputElement>("new-colour");
    picker.addEventListener("change", () => attempt(() => this.#addColour(picker.value)));
  }

  /** Shows what stands at an offset, if that can be painted. */
  follow(tags: Tags, file: string, offset: number): void {
    const subject = subjectAt(tags, file, offset);
    if (!subject) {
      this.hide();
      return;
    }
    const { tag, title, cells, brushes, frames } = subject;
    // An edit above it, such as a new colour, moves it and leaves it the same picture.
    const place = `${tag.file} ${title} ${tags.all.filter(({ type }) => type === tag.type).indexOf(tag)}`;
    const isNew = place !== this.#place;
    [this.#tags, this.#subject, this.#place] = [tags, subject, place];
    byId("painter").hidden = place === this.#closedAt;
    byId("add-colour").hidden = tag.type === "map" || tag.inside?.spot?.form !== "tagcade";
    setText(byId("painted"), title);
    for (const [at, input] of this.#sizes.entries()) {
      const { margin = 0, spacing = 0, width = 1, height = 1 } = frames ?? {};
      const side = at === 0 ? width : height;
      Object.assign(input, {
        value: at === 0 ? widthOf(cells) : cells.length,
        min: side + 2 * margin,
        max: MOST_SIDE,
        step: side + spacing,
      });
    }
    if (isNew) this.#board.reset();
    const isKept = brushes.some(({ symbol }) => symbol === this.#symbol) && !(isNew && this.#symbol === EMPTY);
    this.#showBrushes(subject);
    this.#take(isKept ? this.#symbol : (brushes[1]?.symbol ?? EMPTY));
    this.#board.show(subject, cells);
  }

  hide(): void {
    [this.#subject, this.#place, this.#closedAt] = [undefined, "", ""];
    byId("painter").hidden = true;
  }

  #showBrushes({ brushes, background, tag }: Subject): void {
    const hint = hintFor(tag, brushes);
    const summary = JSON.stringify([brushes, background, hint]);
    if (summary === this.#brushesShown) return;
    this.#brushesShown = summary;
    const chipOf = (brush: Brush): HTMLElement => {
      const { symbol, label } = brush;
      const canvas = make("canvas", { width: CHIP, height: CHIP });
      const context = canvas.getContext("2d");
      canvas.style.background = background;
      if (context && symbol !== EMPTY) drawTile(context, symbol, brush, 0, 0, CHIP);
      const input = make("input", {
        type: "radio",
        name: "brush",
        value: symbol,
        ariaLabel: `${symbol} ${label}`,
        onchange: () => this.#take(symbol),
      });
      const text = symbol === EMPTY ? label : tag.type === "map" ? `${symbol} ${label}` : symbol;
      return make("label", { title: label }, input, canvas, text);
    };
    byId("brushes").replaceChildren(...brushes.map(chipOf), make("span", { className: "about" }, hint));
  }

  #take(symbol: string): void {
    if (!this.#subject?.brushes.some((brush) => brush.symbol === symbol)) return;
    this.#symbol = symbol;
    for (const input of byId("brushes").querySelectorAll("input")) input.checked = input.value === symbol;
  }

  #write(cells: Cells): void {
    if (this.#subject && this.#tags)
      this.#apply(editsToDraw(this.#subject.tag, this.#subject.rows, cells), this.#tags.project);
  }

  #resize(changed: HTMLInputElement): void {
    const [columns = 0, rows = 0] = this.#sizes.map(({ valueAsNumber }) => valueAsNumber);
    if (!this.#subject || !changed.reportValidity() || !(columns * rows > 0)) return;
    if (columns * rows > MOST_CELLS)
      throw new Refusal(`The painter makes nothing of more than ${grouped(MOST_CELLS)} cells.`);
    const { cells, frames } = this.#subject;
    const isReflow = frames !== undefined && changed === this.#sizes[0];
    const whole = this.#uncut?.result === JSON.stringify(cells) ? this.#uncut.cells : cells;
    const result = isReflow ? reflowed(cells, frames, columns) : resized(whole, columns, rows);
    this.#uncut = { cells: isReflow ? result : whole, result: JSON.stringify(result) };
    this.#write(result);
  }

  #addColour(colour: string): void {
    if (!this.#subject || !this.#tags) return;
    const known = this.#subject.brushes.find((brush) => brush.label === colour);
    if (known) {
      this.#take(known.symbol);
      return;
    }
    const { edit, symbol } = editToAddColour(this.#subject.tag, this.#tags.all, colour);
    this.#symbol = symbol;
    this.#apply([edit], this.#tags.project);
  }
}
