/** The children of a `<sprite>` of which one is its shape. */
export const SHAPES = ["rectangle", "circle", "text", "image", "bitmap", "line", "grid", "puppet"];
