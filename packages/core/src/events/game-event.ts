import type { Diagnostic, InputEvent, Message, Side, Source } from "@tagcade/model";

/** A message, and the path of the joint, actor or puppet that it is for. */
export type Addressed = Message & { readonly to: string };

/** Something that happened in a world, and the frame in which it did. */
export type WorldEvent = { readonly frame: number } & (
  | /** `send` was called: after `frame` or, by a listener, in the midst of it. */
  { readonly type: "send"; readonly message: Addressed; readonly isInFrame: boolean }
  /** It has gone to `frame` from the frame `from`. `calls` calls of `set` and `send` came between `frame` and the snapshot. */
  | { readonly type: "restore"; readonly from: number; readonly calls: number }
);

/** Something that happened in a game, and the frame in which it did. */
export type GameEvent =
  | WorldEvent
  | ({ readonly frame: number } & (
      | { readonly type: "input"; readonly event: InputEvent }
      /** A rule of `object` is about to run. `other` is absent for an edge rule. */
      | {
          readonly type: "rule";
          readonly source: Source;
          readonly object: string;
          readonly other?: string;
          readonly side: Side;
        }
      | { readonly type: "condition"; readonly source: Source }
      /** Something that the game plays on through. Each is reported once. */
      | { readonly type: "fault"; readonly diagnostic: Diagnostic }
      /** `game.set` was called: after `frame` or, by a listener, in the midst of it. */
      | { readonly type: "set"; readonly name: string; readonly value: number; readonly isInFrame: boolean }
    ));

/** The message, or a `RangeError` if it does not say whom it is for. */
export function checkAddressed(message: Addressed): Addressed {
  if (typeof message?.to === "string") return message;
  throw new RangeError('a message needs a "to", the path of a joint or an actor');
}
