import { Extension, type Material, type WriterContext } from "@gltf-transform/core";

const NAME = "KHR_materials_unlit";

/** Marks the materials that take no light. The library's own is in a package many times the size of this one. */
export class Unlit extends Extension {
  static override readonly EXTENSION_NAME = NAME;
  override readonly extensionName = NAME;
  readonly materials = new Set<Material>();

  read(): this {
    return this;
  }

  write({ jsonDoc, materialIndexMap }: WriterContext): this {
    for (const material of this.materials) {
      const written = jsonDoc.json.materials?.[materialIndexMap.get(material) ?? -1];
      if (written) written.extensions = { [NAME]: {} };
    }
    return this;
  }
}
