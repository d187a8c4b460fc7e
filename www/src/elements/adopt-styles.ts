/** Gives a lab the styles of a part that loads on demand, so that a figure need not carry them. */
export function adoptStyles(root: ShadowRoot | null, css: string): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  root?.adoptedStyleSheets.push(sheet);
}
