// The foot of a saved set, where a student saves or copies their result.

import type { Progress } from "../elements/exercise/progress.js";
import { type Work, writeResult } from "../elements/exercise/result.js";
import { download } from "../elements/files.js";
import { type Language, phrase } from "../language/language.js";

/** How far a student has got with one exercise. */
export interface Done {
  id: string;
  parts: readonly Progress[];
}

interface Page {
  language: Language;
  nameInput: HTMLInputElement;
  student(): string;
  work(): Done[];
  scoreInWords(): string;
}

const workOf = ({ answers, score, showsSteps, chosen }: Progress): Work => ({
  answers,
  sawSteps: score === undefined ? showsSteps : score === 0,
  chosen: Object.keys(chosen?.[0] ?? {}).length > 0 ? chosen : undefined,
});

export function offerHandingIn({ language, nameInput, student, work, scoreInWords }: Page): void {
  const note = document.querySelector("#handed") as HTMLElement;
  const box = document.querySelector("#result") as HTMLTextAreaElement;
  const tell = (message: string): void => {
    note.textContent = language.say(message);
  };
  /** A result on show is of one student at one moment. */
  const withdraw = (): void => {
    Object.assign(box, { hidden: true, value: "" });
    note.textContent = "";
  };
  const withResult = (use: (text: string) => unknown) => (): void => {
    withdraw();
    if (!student()) {
      tell(phrase("Type your name at the top first."));
      nameInput.focus();
      return;
    }
    const exercises = work().map(({ id, parts }) => ({ id, parts: parts.map(workOf) }));
    use(
      writeResult(
        { student: student(), time: Date.now(), exercises },
        `${student()}. ${document.title}. ${scoreInWords()}`,
      ),
    );
  };
  const save = (text: string): void => {
    download(`${student()}.txt`, text, "text/plain");
    tell(phrase("Saved. Send that file to your teacher."));
  };
  const copy = async (text: string): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      tell(phrase("Copied. Paste it into a message to your teacher."));
    } catch {
      Object.assign(box, { hidden: false, value: text }).select();
      tell(phrase("Copy all of this into a message to your teacher."));
    }
  };
  nameInput.addEventListener("input", withdraw);
  document.addEventListener("attempt", withdraw, { capture: true });
  document.querySelector("#save")?.addEventListener("click", withResult(save));
  document.querySelector("#copy")?.addEventListener("click", withResult(copy));
}
