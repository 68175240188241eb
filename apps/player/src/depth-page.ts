import type { WorldDefinition } from "@tagcade/model";
import { IN_DEPTH } from "./export/depth-script.js";
import { assemblePage, type PageOptions } from "./export/page-of.js";

/** As `pageOf`, for a page that draws a world in depth. It is an entry of its own, since it holds all of three.js. */
export const depthPageOf = (definition: WorldDefinition, options: PageOptions = {}): string =>
  assemblePage(definition, options, IN_DEPTH);
