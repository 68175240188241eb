/** JSON with the control characters that `JSON.stringify` lets through escaped too, so that it is safe in a terminal. */
export function toJson(value: unknown): string {
  return (JSON.stringify(value) ?? "null").replace(
    /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** A record as one line of JSON, its lists an item at a time: the whole may be longer than a string can be. */
export function* jsonLine(record: object): Generator<string> {
  let separator = "{";
  for (const [key, value] of Object.entries(record)) {
    if (value === undefined) continue;
    yield `${separator}${toJson(key)}:`;
    separator = ",";
    if (!Array.isArray(value)) {
      yield toJson(value);
      continue;
    }
    yield "[";
    for (const [index, item] of value.entries()) yield (index > 0 ? "," : "") + toJson(item);
    yield "]";
  }
  yield "}\n";
}
