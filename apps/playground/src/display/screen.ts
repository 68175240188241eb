import type { Input, Renderer } from "@tagcade/core";

/** One way to show the game and take its keys. */
export interface Screen {
  readonly renderer: Renderer;
  /** One that draws only worlds has none. */
  readonly input?: Input;
  /** The element that the scene fills. */
  readonly picture: Element;
  focus(): void;
  dispose(): void;
}
