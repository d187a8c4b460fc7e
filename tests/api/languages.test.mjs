// Each catalogue against the messages in the source. The browser's tests look for text that is not a message at all.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { IntlMessageFormat } from "intl-messageformat";
import { allMessages } from "../../scripts/lib/messages.mjs";

const FOLDER = new URL("../../www/languages/", import.meta.url);
const messages = await allMessages();

/** Its placeholders, its parts' letters, and the fields that it names. */
function slotsOf(message) {
  const plain = message.replace(/, plural,.*?\}\}|, number\}/g, "}");
  return [...new Set(plain.match(/\{[\w.-]+\}|\([a-f]\)|`\w+`/g))].sort();
}

for (const file of readdirSync(FOLDER)) {
  test(`${file} has every message and no other, each with its placeholders`, () => {
    const catalogue = JSON.parse(readFileSync(new URL(file, FOLDER), "utf8"));
    const missing = messages.filter((message) => !catalogue[message]);
    const unused = Object.keys(catalogue).filter((message) => !messages.includes(message));
    assert.deepEqual({ missing, unused }, { missing: [], unused: [] }, "Run scripts/messages, and translate.");
    for (const [english, translation] of Object.entries(catalogue)) {
      assert.deepEqual(slotsOf(translation), slotsOf(english), translation);
      // A story is filled in by the exercise, and its names are not ICU's.
      if (!/\{\w+[.-]/.test(english)) new IntlMessageFormat(translation, "en", {}, { ignoreTag: true });
    }
  });
}
