/** The canvas gives no WebGL 2. It is left as it was, so another renderer can have it. */
export class NoWebGLError extends Error {
  override readonly name = "NoWebGLError";

  constructor() {
    super("Drawing in depth needs WebGL 2, which this browser lacks, or a canvas that nothing else has drawn on.");
  }
}
