// A saved set of exercises: it gives each its seed, and keeps one student's marks, in the browser or in a course site.

import { type Progress, Records, studentCalled, UNTRIED } from "../elements/exercise/progress.js";
import { ENGLISH, inLanguage, Language, t } from "../language/language.js";
import { localNumerals } from "../language/numerals.js";
import { findCourse, type Marks, marksIn, report } from "./course.js";
import { type Done, offerHandingIn } from "./handing-in.js";

type Lab = HTMLElement & { requestUpdate?(): void };

const { lang } = document.documentElement;
const catalogue = globalThis.HangtimeLanguages?.[lang];
const language = catalogue ? new Language(lang, catalogue) : ENGLISH;

const course = findCourse(window) ?? findCourse(opener);
course?.LMSInitialize("");
const enrolled = course?.LMSGetValue("cmi.core.student_id") ?? "";

/** The id of a part holds its exercise's place and content, so that a mark is never taken for another question's. */
const exercises = [...document.querySelectorAll<Lab>("[ask]")].map((lab, index) => {
  const { id = "", parts } = lab.dataset;
  const partIds = Array.from({ length: Number(parts) }, (_, part) => `${index}${id}${part}`);
  return { lab, id, partIds, isPersonal: lab.getAttribute("seed") === "name" };
});
const ids = exercises.flatMap(({ partIds }) => partIds);
const nameField = document.querySelector("#student") as HTMLElement;
const nameInput = nameField.querySelector("input") as HTMLInputElement;

const tabRecords = new Records(() => "");
const nameNow = (): string => (enrolled || (tabRecords.get<string>("name") ?? "")).trim();
// A course site is the only keeper of its students' marks, since it may start them afresh.
const records = new Records(() => (course ? undefined : studentCalled(nameNow())));
const marksNow = (): Marks => records.get<Marks>("marks") ?? {};
const progressOf = (partIds: readonly string[]): Progress[] => partIds.map((id) => marksNow()[id] ?? UNTRIED);

function scoreInWords(): string {
  const total = progressOf(ids).reduce((sum, { score = 0 }) => sum + score, 0);
  return inLanguage(language, () =>
    t("Score: {total} of {most}.", { total: localNumerals(String(total)), most: ids.length }),
  );
}

function show(): void {
  const student = nameNow();
  exercises.forEach(({ lab, partIds, isPersonal }, index) => {
    // Each has a seed of its own, so that two exercises of one kind do not vary alike.
    if (isPersonal) lab.setAttribute("seed", student && `${index + 1} ${student}`);
    lab.dataset.progress = JSON.stringify(progressOf(partIds));
    lab.requestUpdate?.();
  });
  (document.querySelector("#total") as HTMLElement).textContent = scoreInWords();
}

function record(partIds: readonly string[], parts: readonly Progress[]): void {
  const tried = (all: readonly Progress[]): string =>
    all.map(({ attempts, showsSteps }) => [attempts, showsSteps]).join();
  const isOnlyTyping = tried(parts) === tried(progressOf(partIds));
  records.set("marks", { ...marksNow(), ...Object.fromEntries(partIds.map((id, part) => [id, parts[part]])) });
  if (course && !isOnlyTyping) report(course, ids, marksNow());
  show();
}

/** Work that was done before a name was given goes with that name, where the name does not change its numbers. */
function rename(): void {
  const shared = exercises.flatMap(({ partIds, isPersonal }) => (isPersonal ? [] : partIds));
  const unnamed = nameNow() === "" ? Object.entries(marksNow()).filter(([id]) => shared.includes(id)) : [];
  if (nameNow() === "" && !course) records.set("marks", {});
  tabRecords.set("name", nameInput.value);
  if (unnamed.length > 0) records.set("marks", { ...Object.fromEntries(unnamed), ...marksNow() });
  show();
}

if (course) {
  records.set(
    "marks",
    inLanguage(language, () => marksIn(course, ids)),
  );
  // Without a status, a course site takes a lesson to be complete once it is closed.
  report(course, ids, marksNow());
  addEventListener("pagehide", () => course.LMSFinish(""), { once: true });
  document.querySelector("#hand-in")?.remove();
} else {
  const work = (): Done[] => exercises.map(({ id, partIds }) => ({ id, parts: progressOf(partIds) }));
  offerHandingIn({ language, nameInput, student: nameNow, work, scoreInWords });
  document.querySelector("#clear")?.addEventListener("click", () => {
    records.clear("marks");
    tabRecords.clear("name");
    location.reload();
  });
}
nameField.hidden = enrolled !== "";
nameInput.value = nameNow();
nameInput.addEventListener("change", rename);
for (const { lab, partIds } of exercises)
  lab.addEventListener("attempt", (event) => record(partIds, (event as CustomEvent<Progress[]>).detail));
// The set may be open in another tab too.
addEventListener("storage", show);
show();
