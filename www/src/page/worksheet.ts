// A saved set of exercises: it gives each its seed, and keeps one student's marks, in the browser or in a course site.

import { type Progress, Records, studentCalled, UNTRIED } from "../elements/exercise/progress.js";
import { findCourse, type Marks, marksIn, report } from "./course.js";

type Exercise = HTMLElement & { requestUpdate?(): void };

/** FNV-1a of an exercise's place and its tag, so that a mark is never taken for another question's. */
function idOf(lab: Exercise, index: number): string {
  let hash = 0x811c9dc5;
  for (const mark of `${index} ${lab.outerHTML}`) hash = Math.imul(hash ^ (mark.codePointAt(0) ?? 0), 0x01000193);
  return (hash >>> 0).toString(36);
}

const course = findCourse(window) ?? findCourse(opener);
course?.LMSInitialize("");
const enrolled = course?.LMSGetValue("cmi.core.student_id") ?? "";

const labs = [...document.querySelectorAll<Exercise>("[ask]")];
const ids = labs.map(idOf);
const personal = labs.filter((lab) => lab.getAttribute("seed") === "name");
const nameField = document.querySelector("#student") as HTMLElement;
const nameInput = nameField.querySelector("input") as HTMLInputElement;

const tabRecords = new Records(() => "");
const nameNow = (): string => enrolled || (tabRecords.get<string>("name") ?? "");
// A course site is the only keeper of its students' marks, since it may start them afresh.
const records = new Records(() => (course ? undefined : studentCalled(nameNow())));
const marksNow = (): Marks => records.get<Marks>("marks") ?? {};

function show(): void {
  const [marks, student] = [marksNow(), nameNow().trim()];
  let total = 0;
  labs.forEach((lab, index) => {
    const progress = marks[ids[index] as string] ?? UNTRIED;
    total += progress.score ?? 0;
    // Each has a seed of its own, so that two exercises of one kind do not vary alike.
    if (personal.includes(lab)) lab.setAttribute("seed", student && `${index + 1} ${student}`);
    lab.dataset.progress = JSON.stringify(progress);
    lab.requestUpdate?.();
  });
  (document.querySelector("#total") as HTMLElement).textContent = `Score: ${total} of ${labs.length}.`;
}

function record(id: string, progress: Progress): void {
  const before = marksNow()[id] ?? UNTRIED;
  records.set("marks", { ...marksNow(), [id]: progress });
  const isOnlyTyping = progress.attempts === before.attempts && progress.showsSteps === before.showsSteps;
  if (course && !isOnlyTyping) report(course, ids, marksNow());
  show();
}

if (course) {
  records.set("marks", marksIn(course, ids));
  // Without a status, a course site takes a lesson to be complete once it is closed.
  report(course, ids, marksNow());
  addEventListener("pagehide", () => course.LMSFinish(""), { once: true });
}
nameField.hidden = enrolled !== "";
nameInput.value = nameNow();
nameInput.addEventListener("change", () => {
  tabRecords.set("name", nameInput.value);
  show();
});
const clear = document.querySelector("#clear") as HTMLElement;
clear.hidden = course !== undefined;
clear.addEventListener("click", () => {
  records.clear();
  tabRecords.clear();
  location.reload();
});
labs.forEach((lab, index) => {
  lab.addEventListener("attempt", (event) => record(ids[index] as string, (event as CustomEvent<Progress>).detail));
});
// The set may be open in another tab too.
addEventListener("storage", show);
show();
