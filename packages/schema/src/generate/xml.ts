type Attributes = Readonly<Record<string, string | undefined>>;

export const ANY_NUMBER = { minOccurs: "0", maxOccurs: "unbounded" };

const escaped = (text: string): string => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** One element of XML Schema's own, as lines. */
export function xs(tag: string, attributes: Attributes = {}, ...children: (readonly string[])[]): string[] {
  const written = Object.entries(attributes).map(([name, value]) =>
    value === undefined ? "" : ` ${name}="${escaped(value).replaceAll('"', "&quot;")}"`,
  );
  const start = `<xs:${tag}${written.join("")}`;
  const lines = children.flat();
  return lines.length === 0 ? [`${start}/>`] : [`${start}>`, ...lines.map((line) => `  ${line}`), `</xs:${tag}>`];
}

export const documentation = (help: string | undefined): string[] =>
  help ? [`<xs:annotation><xs:documentation>${escaped(help)}</xs:documentation></xs:annotation>`] : [];
