import { isolateHistory } from "@codemirror/commands";
import type { Extension, Range } from "@codemirror/state";
import { Decoration, type EditorView, WidgetType } from "@codemirror/view";
import { make } from "../page/dom.js";
import { colourOf } from "../text/colours.js";
import { widgetsInView } from "./widgets.js";

/** Only where a colour is wanted, since a bare name could be anything. */
const VALUE = /\b(?:color|background|tint)(?:>\s*|\s*=\s*["'])(#[\da-f]+|[a-z.]+)(?=\s*[<"'])/gi;
/** Its text, in an element or an attribute. */
const PALETTE = /(<palette\s*>)((?:[^<]|<!--[^<]*?-->)*)|(\bpalette\s*=\s*["'])([^<"']*)/g;

/** The browser's own picker, before the word that it changes. */
class Swatch extends WidgetType {
  constructor(
    readonly word: string,
    readonly colour: string,
  ) {
    super();
  }

  override eq({ word }: Swatch): boolean {
    return word === this.word;
  }

  toDOM(view: EditorView): HTMLElement {
    const [value, alpha] = [this.colour.slice(0, 7), this.colour.slice(7)];
    const title = `Change ${this.word}`;
    const picker = make("input", { type: "color", className: "cm-swatch", value, title, tabIndex: -1 });
    picker.onchange = () => {
      const from = view.posAtDOM(picker);
      const changes = { from, to: from + this.word.length, insert: picker.value + alpha };
      view.dispatch({ changes, annotations: isolateHistory.of("full") });
    };
    return picker;
  }
}

/** A line would otherwise wrap on either side of a swatch. */
const UNBROKEN = Decoration.mark({ class: "cm-unbroken" });

function swatchAt(word: string, from: number): Range<Decoration>[] {
  const colour = colourOf(word);
  const swatch = colour && Decoration.widget({ widget: new Swatch(word, colour), side: 1 });
  return swatch ? [UNBROKEN.range(from - 1, from + word.length), swatch.range(from)] : [];
}

/** Shows each colour beside its name. */
export const swatches: Extension = widgetsInView((text, start) => [
  ...[...text.matchAll(VALUE)].flatMap(({ 0: whole, 1: word = "", index }) =>
    swatchAt(word, start + index + whole.length - word.length),
  ),
  ...[...text.matchAll(PALETTE)].flatMap(({ 1: tag, 2: inside, 3: attribute = "", 4: value = "", index }) =>
    [...(inside ?? value).matchAll(/<!--.*?-->|[^\s<]+/gs)].flatMap(({ 0: word, index: at }) =>
      swatchAt(word, start + index + (tag ?? attribute).length + at),
    ),
  ),
]);
