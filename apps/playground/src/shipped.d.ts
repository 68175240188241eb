declare module "shipped:examples" {
  const examples: readonly {
    readonly name: string;
    readonly description: string;
    readonly kind: "game" | "world";
    /** Gives a stored project. */
    open(): Promise<{ default: unknown }>;
  }[];
  export default examples;
}

declare module "shipped:plugins" {
  /** By their paths in the list of shipped games. */
  const plugins: ReadonlyMap<
    string,
    {
      module(): Promise<{ default: import("@tagcade/core").Plugin }>;
      text(): Promise<{ default: string }>;
    }
  >;
  export default plugins;
}

declare module "shipped:pictures" {
  /** The address of each example's picture, by its name. */
  const pictures: Readonly<Record<string, string>>;
  export default pictures;
}
