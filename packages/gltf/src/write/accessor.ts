import type { Accessor, Document, GLTF, TypedArray } from "@gltf-transform/core";

export const accessorOf = (document: Document, type: GLTF.AccessorType, list: TypedArray): Accessor =>
  document.createAccessor().setBuffer(document.getRoot().listBuffers()[0]).setType(type).setArray(list);
