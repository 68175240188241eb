import { SAXParser } from "sax";
import type { Round } from "../harness/trial.js";
import { membersOneByOne } from "../scenes/xml.js";

/** The parser alone, with the loader's options and no listener, on text that is already decoded. */
export function prepare(members: number): Round {
  const text = membersOneByOne(members);
  const options = { unquotedAttributeValues: true, strictEntities: true, maxBufferLength: Infinity };
  return () => {
    const start = performance.now();
    new SAXParser(true, options).write(text).close();
    return { milliseconds: performance.now() - start };
  };
}
