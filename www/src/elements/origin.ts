/** Where this code came from. The classic script fills it all in; a bundler's build cannot know the first two. */
export const origin: {
  /** The script's address. */
  script?: string | undefined;
  /** The script's own text, with that of the second script. */
  source?: () => Promise<string>;
  /** Loads the tools, once the file formats have loaded. */
  tools?: () => Promise<typeof import("./tools.js")>;
  /** Loads a language's catalogue. */
  catalogue?: (code: string) => Promise<Readonly<Record<string, string>> | undefined>;
} = {};
