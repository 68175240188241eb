// A script of its own, which only a page that draws in depth asks for.
export { inDepth } from "@tagcade/player/in-depth";
