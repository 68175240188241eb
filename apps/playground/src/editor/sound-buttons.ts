import type { Extension } from "@codemirror/state";
import { Decoration, type EditorView, WidgetType } from "@codemirror/view";
import { make } from "../page/dom.js";
import { widgetsInView } from "./widgets.js";

/** Is given the offset of the element's `<`, and the button, to mark while the sound lasts. */
export type OnPlay = (offset: number, button: HTMLElement) => void;

class PlayButton extends WidgetType {
  constructor(
    readonly tag: string,
    readonly onPlay: OnPlay,
  ) {
    super();
  }

  override eq({ tag }: PlayButton): boolean {
    return tag === this.tag;
  }

  toDOM(view: EditorView): HTMLElement {
    const title = `Play this ${this.tag}`;
    const button = make("button", { className: "cm-play", title, ariaLabel: title, tabIndex: -1 });
    button.onclick = () => this.onPlay(view.posAtDOM(button), button);
    // The cursor stays where it is, and a tablet's keyboard stays away.
    button.onmousedown = (event) => event.preventDefault();
    return button;
  }
}

/** A button before each `<sound>` and `<tune>`. */
export const soundButtons = (onPlay: OnPlay): Extension =>
  widgetsInView((text, start) =>
    [...text.matchAll(/<!--.*?-->|<(sound|tune)(?=[\s>])/gs)].flatMap(({ 1: tag, index }) =>
      tag ? Decoration.widget({ widget: new PlayButton(tag, onPlay), side: 1 }).range(start + index) : [],
    ),
  );
