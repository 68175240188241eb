/** Holds what takes memory on the graphics card, to free it all at once. */
export interface Owner {
  own<Thing extends { dispose(): void }>(thing: Thing): Thing;
  dispose(): void;
}

export function createOwner(): Owner {
  const things: { dispose(): void }[] = [];
  return {
    own(thing) {
      things.push(thing);
      return thing;
    },
    dispose() {
      for (const thing of things.splice(0)) thing.dispose();
    },
  };
}
