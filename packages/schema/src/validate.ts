import type { Diagnostic } from "@tagcade/model";
import { chooseEngine } from "./engines/choose.js";
import type { Engine } from "./engines/engine.js";
import { reword } from "./reword.js";
import { admit, LIMITS, type Limits } from "./text/admit.js";
import { decode } from "./text/decode.js";
import { type Fault, Refusal } from "./text/fault.js";
import { oneTagALine } from "./text/one-tag-a-line.js";
import { offsetOf, offsetOfAttribute, place } from "./text/places.js";
import { SHORT_XSD, schemaFor, XSD } from "./xsd.js";

/** The options of `validate`. */
export interface ValidateOptions {
  /** The file that diagnostics name: `game.xml` unless given. It is never opened. */
  readonly path?: string;
  /** `native` is libxmljs2, and rejects where that is not installed. By default it is used if there, and else `wasm`. */
  readonly engine?: "native" | "wasm";
  /** How much the file may hold. */
  readonly limits?: Partial<Limits>;
}

/**
 * Checks a `<game>` against `tagcade.xsd`, and a `<tagcade>` or `<part>` against `tagcade-short.xsd`.
 * A bad file gives diagnostics, in file order, and a good one gives none.
 *
 * @example
 * const diagnostics = await validate(await readFile("pong.xml"), { path: "pong.xml" });
 */
export async function validate(source: string | Uint8Array, options: ValidateOptions = {}): Promise<Diagnostic[]> {
  const { path = "game.xml" } = options;
  const limits = { ...LIMITS, ...options.limits };
  let text = "";
  try {
    if (source.length > limits.fileBytes) {
      throw new Refusal("file-limit", `the file is over the limit of ${limits.fileBytes.toLocaleString("en")} bytes`);
    }
    const decoded = await decode(source);
    text = decoded.text;
    if (decoded.fault) throw new Refusal("bad-encoding", decoded.fault.message, decoded.fault.offset);
    const admitted = admit(text, limits);
    const xsd = schemaFor(admitted) === "tagcade-short.xsd" ? SHORT_XSD : XSD;
    return place(judge(admitted, xsd, await chooseEngine(xsd, options.engine), limits.diagnostics), text, path);
  } catch (error) {
    if (error instanceof Refusal) return place([error], text, path);
    throw error;
  }
}

function judge(text: string, xsd: string, engine: Engine, most: number): Fault[] {
  const { malformed, invalid } = engine(text);
  if (malformed) {
    const message = `this is not well-formed XML: ${malformed.message.trim().split("\n")[0]}`;
    return [{ code: "schema-malformed", message, offset: offsetOf(text, malformed.line, malformed.column) }];
  }
  if (invalid.length === 0) return [];

  const relaid = oneTagALine(text);
  const faults = new Map<string, Fault>();
  for (const { message, line } of engine(relaid.text).invalid) {
    const wording = reword(message, xsd);
    if (!wording) continue;
    const tag = relaid.offsets[line - 2] ?? 0;
    // A tag of the short form has many attributes, often over several lines.
    const offset = xsd === SHORT_XSD && wording.attribute ? offsetOfAttribute(text, tag, wording.attribute) : tag;
    if (faults.size >= most) {
      return [
        ...faults.values(),
        { code: "too-many-errors", message: `stopped at the limit of ${most} errors`, offset },
      ];
    }
    faults.set(`${line} ${wording.message}`, { ...wording, offset });
  }
  return [...faults.values()];
}
