import type { ReadContext } from "@tagcade/model";
import { type Fields, figure, isFields, type Part } from "./part.js";

export function parseJson(text: string, file: Part, limits: ReadContext["limits"]): Fields {
  measure(text, file, limits);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    file.fail(`the JSON is not well formed: ${(error as Error).message.replace(/[\s\p{Cc}]+/gu, " ")}`);
  }
  return isFields(value) ? value : file.fail("it holds no JSON object");
}

/** Holds the text to the limits before anything is made of it. An element of XML is a list and an object here. */
function measure(text: string, file: Part, { elementDepth, nodes }: ReadContext["limits"]): void {
  let [depth, count, isInText] = [0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const sign = text[at];
    if (sign === '"') isInText = !isInText;
    else if (isInText) at += sign === "\\" ? 1 : 0;
    else if (sign === "]" || sign === "}") depth--;
    else if (sign === "[" || sign === "{") {
      if (++depth > 2 * elementDepth)
        file.fail(`its parts nest deeper than the limit of ${figure(elementDepth)}`, "depth-limit");
      if (++count > nodes) file.fail(`it has more parts than the limit of ${figure(nodes)}`, "node-limit");
    }
  }
}
