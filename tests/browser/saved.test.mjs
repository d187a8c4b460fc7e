// Links, snippets and tables as users have stored them. Each must open whole for ever: add to these, never edit them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { alertOf, harness, openSet, resultOf, settled } from "../support/browser.mjs";
import h from "../support/solver.mjs";

const { show, visit } = await harness();
const DEGREE = Math.PI / 180;
const TABLE = JSON.parse('{"time_of_flight":[[2,0.8],[6,1.4]],"controls":{"hood_deg":[[1.5,20],[6,41.5]]}}');

/** For each lab: its state in a link, the same as attributes, and what its result must hold. */
const VERSION_1 = {
  motion: [
    "initial-velocity=36+km%2Fh&acceleration=-2+m%2Fs%C2%B2&time=3&frame-rate=30",
    'initial-velocity="36 km/h" acceleration="-2 m/s&#178;" time="3" frame-rate="30"',
    h.solve_motion({ initial_velocity: 10, acceleration: -2, time: 3 }),
  ],
  triangle: [
    "mode=shots&to=-3,+4&y-down=true",
    'mode="shots" to="-3, 4" y-down="true"',
    { adjacent: -3, opposite: 4, hypotenuse: 5 },
  ],
  cannon: [
    "view=3d&to=60,+5,+-8&target-velocity=-3,+0&pitch=50&gravity=9,81&engine=godot&shot=1",
    'view="3d" to="60, 5, -8" target-velocity="-3, 0" pitch="50" gravity="9,81" engine="godot" shot="1"',
    h.aim({
      to: [60, 5, -8],
      target_velocity: [-3, 0, 0],
      pitch: 50 * DEGREE,
      gravity: 9.81,
      engine: { name: "godot" },
    }),
  ],
  shot: [
    "mode=stability&target=0,+4&robot-velocity=1,+-0.5&heading=90&max-iterations=6&table=%7B%22time_of_flight%22%3A%5B%5B2,0.8%5D,%5B6,1.4%5D%5D,%22controls%22%3A%7B%22hood_deg%22%3A%5B%5B1.5,20%5D,%5B6,41.5%5D%5D%7D%7D",
    'mode="stability" target="0, 4" robot-velocity="1, -0.5" heading="90" max-iterations="6" table="{&quot;time_of_flight&quot;:[[2,0.8],[6,1.4]],&quot;controls&quot;:{&quot;hood_deg&quot;:[[1.5,20],[6,41.5]]}}"',
    h.iterate_shot({
      table: TABLE,
      target: [0, 4],
      robot_velocity: [1, -0.5],
      heading: 90 * DEGREE,
      max_iterations: 6,
    }),
  ],
  chain: [
    "mode=both&from=%2Ftp+-0.3+70+5.9&to=30+74+12&sag=6&count=16&slabs=true",
    'mode="both" from="/tp -0.3 70 5.9" to="30 74 12" sag="6" count="16" slabs="true"',
    h.catenary_points({ from: [-1, 70, 5], to: [30, 74, 12], sag: 6, count: 16 }),
  ],
};

for (const [name, [state, attributes, expected]] of Object.entries(VERSION_1)) {
  test(`${name}: a link, the article's address and a snippet of version 1 open whole`, async (t) => {
    const [tag, address] = [`hangtime-${name}`, `${name}.${state.replaceAll("&", `&${name}.`)}`];
    for (const open of [
      async () => (await visit(t, `/embed.html#v=1&lab=${name}&${state}`)).locator(tag),
      async () => (await visit(t, `/#v=1&at=${name}&${address}`)).locator(`[data-lab=${name}]`),
      async () => (await show(t, `<${tag} ${attributes}></${tag}>`)).lab,
    ]) {
      const lab = await open();
      await settled(lab);
      const result = await resultOf(lab);
      assert.deepEqual([{ ...result, ...expected }, await alertOf(lab)], [result, ""]);
      for (const [key, text] of new URLSearchParams(state)) assert.equal(await lab.getAttribute(key), text);
    }
  });
}

test("saved tables of version 1 open whole", () => {
  for (const saved of [
    '{\n  "time_of_flight": [[2, 0.8], [6, 1.4]],\n  "controls": {\n    "hood_deg": [[1.5, 20], [6, 41.5]]\n  }\n}\n',
    "distance_m,time_of_flight_s,hood_deg\n1.5,,20\n2,0.8,\n6,1.4,41.5\n",
  ])
    assert.deepEqual(h.read_table(saved).table, TABLE);
});

test("numbers in attributes read one way, or are refused", async (t) => {
  const { lab } = await show(t, "<hangtime-cannon></hangtime-cannon>");
  for (const [attribute, text, expected] of [
    ["to", "100,10", [100, 10]],
    ["to", "10 ,20", [10, 20]],
    ["to", "(1,2,3)", [1, 2, 3]],
    ["to", "1,5 2,5", [1.5, 2.5]],
    ["to", "1,5, 2,5", [1.5, 2.5]],
    ["to", "1,5; −2", [1.5, -2]],
    ["to", "0,70, 0", /decimal mark/],
    ["gravity", "9,81", 9.81],
    ["gravity", "0,05", 0.05],
    ["gravity", "0,-9.8", [0, -9.8]],
    ["gravity", "0, 980", [0, 980]],
    ["gravity", "0,10", /decimal mark/],
    ["gravity", "9,807", /decimals or thousands/],
  ]) {
    await lab.evaluate((element, pair) => element.setAttribute(...pair), [attribute, text]);
    if (expected instanceof RegExp) assert.match(await alertOf(lab), expected, text);
    else assert.deepEqual(await lab.evaluate((element, name) => element[name], attribute), expected, text);
    await lab.evaluate((element, name) => element.removeAttribute(name), attribute);
  }
});

test("a space in an attribute parts a vector, though a reader who types one is asked", async (t) => {
  const { lab } = await show(t, '<hangtime-motion displacement="1 500 m" acceleration="0" time="2"></hangtime-motion>');
  assert.deepEqual([(await resultOf(lab)).solutions[0].displacement, await alertOf(lab)], [[1, 500], ""]);
});

test("what version 1 kept in the browser opens whole", async (t) => {
  const table = {
    time_of_flight: [
      [1, 0.85],
      [4, 1.2],
    ],
    controls: {
      hood: [
        [1, 10],
        [4, 40],
      ],
    },
  };
  const source = "distance,tof,hood\n1,0.8,10\n4,1.2,40";
  const read = {
    ...table,
    time_of_flight: [
      [1, 0.8],
      [4, 1.2],
    ],
  };
  const texts = { table: JSON.stringify(table), table_note: "From pasted text", latency: "0.08" };
  const notes = {
    import: {
      pasted: source,
      source,
      name: "pasted text",
      options: {},
      edits: [{ lists: "", read, edited: table }],
      isUntimed: false,
    },
    robot_code: { language: "python", package: "", class_name: "Aimer", unit: "m", adapter: "" },
  };
  const stored = {
    "hangtime.1.visit./embed.html#shot.a": {
      lab: { texts, drafts: [{ field: "latency", text: "80 ms", measure: "s" }], notes },
    },
    "hangtime.1.exercises": {
      title: "Week 3",
      items: [{ lab: "cannon", entries: [["ask", "range"]], title: "How far?" }],
    },
  };
  const fill = (entries) => entries.map(([key, value]) => localStorage.setItem(key, JSON.stringify(value)));
  const page = await visit(t, "/embed.html#lab=shot", {
    before: (each) => each.addInitScript(fill, Object.entries(stored)),
  });
  const lab = page.locator("hangtime-shot");
  await settled(lab);
  for (const title of ["Positions and launcher", "Firing table", "Robot code", "Set an exercise"])
    await lab.locator("summary", { hasText: title }).click();
  assert.equal(await lab.locator("#latency").inputValue(), "80 ms");
  await lab.getByLabel("Unit of column 3").selectOption("degrees");
  assert.deepEqual(await lab.evaluate((element) => element.table.time_of_flight), table.time_of_flight);
  await lab.getByRole("button", { name: "Download aimer.py" }).waitFor();
  await lab.getByRole("listitem").filter({ hasText: "How far?" }).waitFor();
});

test("a saved document of version 1 opens whole", async (t) => {
  const saved = `{"format": "hangtime-document", "version": 1, "tool": "teach", "lab": "motion",
    "texts": {"mode": "river", "current": "1.25"},
    "drafts": [{"field": "current", "text": "4.5 km/h", "measure": "m/s"}],
    "notes": {"exercise": {"ask": "drift", "question": "A ferry.", "within": "5%", "isPersonal": false, "free": []}},
    "set": {"title": "Week 3", "items": [{"lab": "cannon", "entries": [["ask", "range"]], "title": "How far?"}]}}`;
  const page = await visit(t, "/teach.html");
  await page
    .getByLabel("Open a file")
    .setInputFiles({ name: "a.json", mimeType: "application/json", buffer: Buffer.from(saved) });
  await page
    .getByRole("listitem")
    .filter({ hasText: /^How far\?/ })
    .waitFor();
  const fields = [
    page.locator("#current"),
    ...["Ask for", "Your own words", "Right to within", "The set's title"].map((label) => page.getByLabel(label)),
  ];
  assert.deepEqual(await Promise.all(fields.map((field) => field.inputValue())), [
    "4.5 km/h",
    "drift",
    "A ferry.",
    "5%",
    "Week 3",
  ]);
});

test("a set that release 0.1 saved opens for editing, and a result of version 1 is marked against it", async (t) => {
  const set = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Week 3</title><main><h1>Week 3</h1><h2>Exercise 1</h2>
    <hangtime-cannon angle="30" power="50" mode="launch" ask="range" within="2%" question="Homework." seed="name"></hangtime-cannon></main>`;
  const result = `Ada. Week 3. Score: 0.5 of 1.
HANGTIME-RESULT-1
0n6gflbeyJzdHVkZW50IjoiQWRhIiwidGltZSI6MTc5ODcxNjc4MDg3MSwiZXhlc
mNpc2VzIjpbeyJpZCI6IjAxcTVxNXUiLCJwYXJ0cyI6W3siYW5zd2VycyI6WzEsM
jExLjVdLCJzYXdTdGVwcyI6ZmFsc2V9XX1dfQ==
END-OF-RESULT`;
  const page = await visit(t, "/teach.html");
  await openSet(page, set);
  await page.getByRole("button", { name: "Edit 1" }).click();
  assert.equal(await page.getByLabel("Your own words").inputValue(), "Homework.");
  await page.getByLabel("Paste results here").fill(result);
  assert.deepEqual(await page.getByRole("group", { name: "Marks" }).locator("td").allTextContents(), [
    "Ada",
    "0.5",
    "0.5",
  ]);
});

test("a result of version 1 is marked against an exercise with a story", async (t) => {
  const set = `<hangtime-cannon angle="0" power="20" from="0, 20" gravity="10" mode="launch" ask="flight_time" story="It leaves at {power}." seed="name"></hangtime-cannon>`;
  const result = `Ada. Exercises. Score: 1 of 1.
HANGTIME-RESULT-1
0wi39tueyJzdHVkZW50IjoiQWRhIiwidGltZSI6MTc5ODcxNjc4MDg3MSwiZXhlc
mNpc2VzIjpbeyJpZCI6IjFzeml0b3giLCJwYXJ0cyI6W3siYW5zd2VycyI6WzJdL
CJzYXdTdGVwcyI6ZmFsc2V9XX1dfQ==
END-OF-RESULT`;
  const page = await visit(t, "/teach.html");
  await openSet(page, set);
  await page.getByRole("button", { name: "Edit 1" }).waitFor();
  await page.getByLabel("Paste results here").fill(result);
  assert.deepEqual(await page.getByRole("group", { name: "Marks" }).locator("td").allTextContents(), ["Ada", "1", "1"]);
});
