import { Decoration, MatchDecorator, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import { COLORS } from "@tagcade/model";

/** Only where a colour is wanted, since a bare name could be anything. */
const colours = new MatchDecorator({
  regexp: /(?<=\b(?:color|background)(?:>\s*|\s*=\s*["']))(?:#(?:[\da-f]{3}){1,2}|[a-z.]+)(?=\s*[<"'])/gi,
  decoration([text]) {
    const colour = text.startsWith("#") ? text : (COLORS.get(text) ?? COLORS.get(`color.${text}`));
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
