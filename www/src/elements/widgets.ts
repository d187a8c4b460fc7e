// Buttons, menus, fields and tables. They hold no state.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";

export const typed = (event: Event): string => (event.target as HTMLInputElement).value;

/** A disabled button does nothing, but keeps the focus if it has it. */
export function button(
  label: string,
  press: () => void,
  kind: "" | "primary" | "quiet" = "",
  disabled = false,
): TemplateResult {
  return html`<button type="button" class=${kind} aria-disabled=${disabled || nothing} @click=${disabled ? nothing : press}>${label}</button>`;
}

/** A menu with no label in sight. Unless it is put inside one, it needs a `name`. */
export function menu(
  options: Readonly<Record<string, string>>,
  chosen: string,
  choose: (key: string) => void,
  name?: string,
): TemplateResult {
  const option = ([key, text]: [string, string]): TemplateResult =>
    html`<option value=${key} .selected=${live(key === chosen)}>${text}</option>`;
  return html`<select aria-label=${name ?? nothing} @change=${(event: Event) => choose(typed(event))}>${Object.entries(options).map(option)}</select>`;
}

export function select(
  label: string,
  options: Readonly<Record<string, string>>,
  chosen: string,
  choose: (key: string) => void,
): TemplateResult {
  return html`<label class="field"><span>${label}</span>
    ${menu(options, chosen, choose)}</label>`;
}

/** A choice as a row of buttons. */
export function segments(
  label: string,
  options: Readonly<Record<string, string>>,
  chosen: string,
  choose: (key: string) => void,
): TemplateResult {
  const segment = ([key, text]: [string, string]): TemplateResult =>
    html`<button type="button" aria-pressed=${key === chosen} @click=${() => choose(key)}>${text}</button>`;
  return html`<div class="segments" role="group" aria-label=${label}>${Object.entries(options).map(segment)}</div>`;
}

export function check(label: string, isOn: boolean, change: (isOn: boolean) => void, name?: string): TemplateResult {
  const toggle = (event: Event): void => change((event.target as HTMLInputElement).checked);
  return html`<label class="check"><input type="checkbox" name=${name ?? nothing} .checked=${live(isOn)} @change=${toggle} />${label}</label>`;
}

/** A text field for something that is not a parameter. A `fault` stands under it. */
export function input(label: string, value: string, change: (text: string) => void, fault?: unknown): TemplateResult {
  return html`<div class="field"><label class="field"><span>${label}</span>
    <input type="text" spellcheck="false" aria-invalid=${Boolean(fault)} .value=${live(value)} data-kept=${value} @input=${(event: Event) => change(typed(event))} /></label>
    ${fault ? html`<p class="fault" role="alert">${fault}</p>` : nothing}</div>`;
}

/** The same, for several lines. */
export function textArea(label: string, value: string, change: (text: string) => void, rows = 5): TemplateResult {
  return html`<label class="field"><span>${label}</span>
    <textarea class="prose" rows=${rows} .value=${live(value)} data-kept=${value} @input=${(event: Event) => change(typed(event))}></textarea></label>`;
}

export function readouts(rows: readonly (readonly [string, unknown] | false | null | undefined)[]): TemplateResult {
  return html`<dl class="readouts">${rows.map((row) => (row ? html`<div><dt>${row[0]}</dt><dd>${row[1]}</dd></div>` : nothing))}</dl>`;
}

/** Something that may be wider or taller than the lab, and so must be reachable by keyboard to scroll. */
export function scroller(label: string, content: unknown): TemplateResult {
  return html`<div class="scroller" role="group" tabindex="0" aria-label=${label}>${content}</div>`;
}

export function dataTable(
  label: string,
  headers: readonly string[],
  rows: readonly (readonly unknown[])[],
): TemplateResult {
  return scroller(
    label,
    html`<table>
    <thead><tr>${headers.map((header) => html`<th scope="col">${header}</th>`)}</tr></thead>
    <tbody>${rows.map((row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody></table>`,
  );
}

/** One that shows a sign, such as +, in place of its label. While it is idle it keeps the focus. */
export function signButton(label: string, sign: string, press: () => void, isIdle = false): TemplateResult {
  return html`<button type="button" aria-label=${label} title=${label} aria-disabled=${isIdle || nothing} @click=${isIdle ? nothing : press}>${sign}</button>`;
}
