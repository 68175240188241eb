import type { Fault } from "./text/fault.js";
import { SHORT_XSD } from "./xsd.js";

interface Wording extends Pick<Fault, "code" | "message"> {
  /** The attribute that is at fault, if one is. */
  readonly attribute?: string;
}

/** libxml2 lists no more than this many of the tags that would fit. */
const LONGEST_LIST = 10;
const LONGEST_QUOTE = 40;

/**
 * Puts one of libxml2's schema errors in an author's words, the same for both engines.
 * Gives nothing for one that only repeats the error before it.
 */
export function reword(original: string, xsd: string): Wording | undefined {
  const [, element, attribute, text = original] =
    /^Element '(.*?)'(?:, attribute '(.*?)')?: (.*)/s.exec(original) ?? [];
  const tag = `<${element}>`;
  const expected = /Expected is (?:one of )?\( (.*) \)/.exec(text)?.[1]?.split(", ");
  const fits =
    expected &&
    oneOf(
      expected.map((name) => `<${name}>`),
      expected.length >= LONGEST_LIST,
    );
  const required = /^The attribute '(.*)' is required/.exec(text)?.[1];
  const say = (code: string, message: string): Wording => ({ code: `schema-${code}`, message, attribute });

  if (text.startsWith("This element is not")) {
    return say("unexpected-tag", `${tag} cannot stand here; expected ${fits ?? "no more tags"}`);
  }
  if (text.startsWith("Missing child")) return say("missing-tag", `${tag} ends too soon; expected ${fits}`);
  if (text.startsWith("No matching global"))
    return say("unexpected-tag", `the root must be <tagcade>, <part> or <game>, not ${tag}`);
  if (text.startsWith("Element content is not")) return say("unexpected-tag", `${tag} cannot hold tags`);
  if (text.startsWith("Character content")) {
    // In the short form even an empty tag may hold an <include>.
    return say("unexpected-text", `${tag} ${xsd === SHORT_XSD ? "cannot hold text" : "holds tags, not text"}`);
  }
  if (required) return say("missing-attribute", `${tag} needs the attribute "${required}"`);
  if (/^The attribute .* is not allowed/.test(text)) {
    return say("unexpected-attribute", `${tag} has no attribute "${attribute}"`);
  }
  if (!/^(\[facet |'.*' is not a valid value of)/s.test(text)) {
    return say("invalid", original.trim().replace(/\s+/g, " "));
  }
  const wanted = wantedBy(text, xsd);
  if (wanted === undefined) return undefined;
  const value = /^(?:\[facet '\w+'\] The value )?'(.*?)' (?:is not|has a)/s.exec(text)?.[1] ?? "";
  const subject = attribute ? `"${attribute}" of ${tag}` : tag;
  return say("bad-value", `${subject} must be ${wanted}, not "${shorten(value)}"`);
}

/** What a value had to be: its short word list, or the documentation of its type. */
function wantedBy(text: string, xsd: string): string | undefined {
  const words = /is not an element of the set \{'(.*)'\}/s.exec(text)?.[1]?.split("', '");
  if (words && words.length <= LONGEST_LIST) return oneOf(words, false);
  const pattern = /is not accepted by the pattern '(.*)'\.\s*$/s.exec(text)?.[1];
  const union = /is not a valid value of the union type '(\w+)'/.exec(text)?.[1];
  // Keys are the one long word list, and the one list with a least length.
  const named = words ? "key" : text.startsWith("[facet 'minLength']") ? "keys" : union;
  const type = xsd
    .split("<xs:simpleType name=")
    .find((declaration) =>
      named ? declaration.startsWith(`"${named}"`) : declaration.includes(`<xs:pattern value="${pattern}"`),
    );
  const sentence = /<xs:documentation>\s*(.*?)\.\s*</s.exec(type ?? "")?.[1];
  return sentence?.replace(/^./, (first) => first.toLowerCase());
}

function oneOf(words: readonly string[], cut: boolean): string {
  const all = cut ? [...words, "another tag"] : words;
  return all.length === 1 ? `${all[0]}` : `${all.slice(0, -1).join(", ")} or ${all.at(-1)}`;
}

function shorten(value: string): string {
  const line = value.trim().replace(/\s+/g, " ");
  return line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line;
}
