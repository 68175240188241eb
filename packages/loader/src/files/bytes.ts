/** The bytes of a buffer or of any view of one. Undefined for anything else. */
export function bytesIn(value: unknown): Uint8Array | undefined {
  if (value instanceof Uint8Array && value.length > 0) return value;
  // `instanceof` fails on what another frame or a test runner's sandbox made.
  const tag = Object.prototype.toString.call(value);
  const isView = ArrayBuffer.isView(value);
  if (!isView && !tag.endsWith("ArrayBuffer]")) return undefined;
  const whole = value as ArrayBuffer;
  // A buffer that was handed to a worker is empty, and no view of it can be made.
  if ((isView ? value.buffer : whole).byteLength === 0) return new Uint8Array();
  return isView ? new Uint8Array(value.buffer, value.byteOffset, value.byteLength) : new Uint8Array(whole);
}
