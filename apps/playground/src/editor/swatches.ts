import { Decoration, MatchDecorator, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import { COLORS } from "@tagcade/model";

const colours = new MatchDecorator({
  regexp: /(?<=>\s*)(?:#(?:[\da-f]{3}){1,2}|color\.[a-z]+)(?=\s*<)/gi,
  decoration([text]) {
    const colour = text.startsWith("#") ? text : COLORS.get(text);
    return colour ? Decoration.mark({ class: "cm-swatch", attributes: { style: `--swatch:${colour}` } }) : null;
  },
});

/** Shows each colour beside its name. */
export const swatches = ViewPlugin.define(
  (view) => ({
    decorations: colours.createDeco(view),
    update(update: ViewUpdate): void {
      this.decorations = colours.updateDeco(update, this.decorations);
    },
  }),
  { decorations: ({ decorations }) => decorations },
);
