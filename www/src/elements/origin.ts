/** Where this code came from. The classic script fills it in; a bundler's build cannot know. */
export const origin: {
  /** The script's address. */
  script?: string | undefined;
  /** The script's own text, with that of the file formats. */
  source?: () => Promise<string>;
} = {};
