/** The `detail` of a `score` event, which an exercise fires each time that an answer is checked. */
export interface Score {
  /** The question, or the one of several, that was answered. */
  ask: string;
  seed: string | undefined;
  /** What the student gave, converted to `unit`. */
  answer: number;
  unit: string;
  correct: boolean;
  attempts: number;
  /** 1 if right at the first try, and 0.5 at a later one. It is 0 until then, or if the steps were seen first. */
  score: number;
}
