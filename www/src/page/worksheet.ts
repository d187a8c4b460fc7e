// A saved set of exercises: it gives each its seed, adds up their scores, and tells a course site if there is one.

import { Records } from "../elements/exercise/progress.js";
import type { Score } from "../elements/exercise/score.js";

/** The SCORM 1.2 run-time. */
interface Course {
  LMSInitialize(empty: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(empty: ""): string;
  LMSFinish(empty: ""): string;
}

/** A course site puts it on a window above the lesson's, or above the one that opened it. */
function findCourse(start: Window | null): Course | undefined {
  try {
    for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent)
      if ("API" in frame) return frame.API as Course;
  } catch {
    // That window is another site's.
  }
  return undefined;
}

const course = findCourse(window) ?? findCourse(opener);
const labs = [...document.querySelectorAll<HTMLElement>("[ask]")];
const personal = labs.filter((lab) => lab.getAttribute("seed") === "name");
const nameField = document.querySelector("#student") as HTMLElement;
/** For each exercise; null until it has been answered rightly. */
let scores: (number | null)[] = labs.map(() => null);

function seed(student: string): void {
  // Each has a seed of its own, so that two exercises of one kind do not vary alike.
  for (const lab of personal) lab.setAttribute("seed", student.trim() && `${labs.indexOf(lab) + 1} ${student}`);
}

function report(): void {
  records.set("scores", scores);
  const total = scores.reduce((sum: number, score) => sum + (score ?? 0), 0);
  (document.querySelector("#total") as HTMLElement).textContent = `Score: ${total} of ${labs.length}.`;
  if (!course) return;
  const record = {
    "cmi.core.score.min": "0",
    "cmi.core.score.max": "100",
    "cmi.core.score.raw": String(Math.round((100 * total) / labs.length)),
    "cmi.core.lesson_status": scores.includes(null) ? "incomplete" : "completed",
    "cmi.core.exit": scores.includes(null) ? "suspend" : "",
    "cmi.suspend_data": scores.join(),
  };
  for (const [name, value] of Object.entries(record)) course.LMSSetValue(name, value);
  course.LMSCommit("");
}

course?.LMSInitialize("");
const student = course?.LMSGetValue("cmi.core.student_id") ?? "";
// Another set may be saved under this file's name, and must not take this one's scores.
const identity = labs.map((lab) => lab.outerHTML).join();
const records = new Records(() => student);
for (const lab of labs) lab.dataset.student = student;
if (course) {
  const earlier = course.LMSGetValue("cmi.suspend_data").split(",");
  scores = scores.map((_, index) => (earlier[index] ? Number(earlier[index]) : null));
  addEventListener("pagehide", () => course.LMSFinish(""), { once: true });
} else if (records.get("identity") === identity) {
  scores = records.get("scores") ?? scores;
}
records.set("identity", identity);

const nameInput = nameField.querySelector("input") as HTMLInputElement;
nameInput.value = records.get("name") ?? "";
seed(student || nameInput.value);
nameField.hidden = student !== "" || personal.length === 0;
nameInput.addEventListener("change", () => {
  records.set("name", nameInput.value);
  seed(nameInput.value);
});
const clear = document.querySelector("#clear") as HTMLElement;
clear.hidden = course !== undefined;
clear.addEventListener("click", () => {
  records.clear();
  location.reload();
});
labs.forEach((lab, index) => {
  lab.addEventListener("score", (event) => {
    const { correct, score } = (event as CustomEvent<Score>).detail;
    // The set may be open in another tab too.
    const stored = course ? [] : (records.get<typeof scores>("scores") ?? []);
    scores = scores.map((own, each) => own ?? stored[each] ?? null);
    if (correct) scores[index] ??= score;
    report();
  });
});
report();
