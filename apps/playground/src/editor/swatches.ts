import type { Extension } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  MatchDecorator,
  ViewPlugin,
  type ViewUpdate,
} from "@codemirror/view";
import { COLORS } from "@tagcade/model";

const COLOUR = /^#(?:[\da-f]{3}|[\da-f]{6}|[\da-f]{8})$/i;
/** Its text, in an element or an attribute. */
const PALETTE = /(<palette\s*>)((?:[^<]|<!--[^<]*?-->)*)|(\bpalette\s*=\s*["'])([^<"']*)/g;

function swatchOf(text: string): Decoration | null {
  const colour = COLOUR.test(text) ? text : (COLORS.get(text) ?? COLORS.get(`color.${text}`));
  return colour ? Decoration.mark({ class: "cm-swatch", attributes: { style: `--swatch:${colour}` } }) : null;
}

/** Only where a colour is wanted, since a bare name could be anything. */
const colours = new MatchDecorator({
  regexp: /(?<=\b(?:color|background|tint)(?:>\s*|\s*=\s*["']))(?:#[\da-f]+|[a-z.]+)(?=\s*[<"'])/gi,
  decoration: ([text]) => swatchOf(text),
});

/** A palette may take many lines, and a `MatchDecorator` sees only one. */
function inPalettes(source: string): DecorationSet {
  const marks = [...source.matchAll(PALETTE)].flatMap(
    ({ 1: tag, 2: inside, 3: attribute = "", 4: value = "", index }) => {
      const start = index + (tag ?? attribute).length;
      return [...(inside ?? value).matchAll(/<!--.*?-->|[^\s<]+/gs)].flatMap(
        ({ 0: word, index: at }) => swatchOf(word)?.range(start + at, start + at + word.length) ?? [],
      );
    },
  );
  return Decoration.set(marks);
}

const inValues = ViewPlugin.define(
  (view) => ({
    decorations: colours.createDeco(view),
    update(update: ViewUpdate): void {
      this.decorations = colours.updateDeco(update, this.decorations);
    },
  }),
  { decorations: ({ decorations }) => decorations },
);

/** Shows each colour beside its name. */
export const swatches: Extension = [
  inValues,
  EditorView.decorations.compute(["doc"], ({ doc }) => inPalettes(doc.toString())),
];
