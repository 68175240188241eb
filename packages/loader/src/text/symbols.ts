import { classOf } from "./classes.js";
import { MARKS } from "./unicode.js";

/** One character as it is seen: with its accents, or the mark that makes it an emoji. */
export const symbols = (): RegExp => new RegExp(`[^. ][${classOf(MARKS)}]*`, "gu");
