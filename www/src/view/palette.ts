// The colours' names. Their values are in the style sheet, where a host page can override them.

export const COLOURS = [
  "paper",
  "ink",
  "muted",
  "grid",
  "line",
  "blue",
  "orange",
  "green",
  "red",
  "purple",
  "teal",
] as const;

export type Colour = (typeof COLOURS)[number];
export type Palette = Record<Colour, string> & { font: string; isDark: boolean };

export function readPalette(element: Element): Palette {
  const style = getComputedStyle(element);
  const colours = Object.fromEntries(COLOURS.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]));
  return { ...(colours as Record<Colour, string>), font: style.fontFamily, isDark: style.colorScheme === "dark" };
}

/** One of the theme's colours, or a thing's own. */
export type Paint = Colour | `#${string}`;

export const styleOf = (paint: Paint, palette: Palette): string =>
  paint.startsWith("#") ? paint : palette[paint as Colour];
