// The crate, beside its native peers.

import { execFileSync } from "node:child_process";
import { compare, median, report, short } from "./timing.mjs";

const run = (/** @type {string} */ program, /** @type {string[]} */ args, input = "") =>
  JSON.parse(execFileSync(program, args, { input, encoding: "utf8", stdio: ["pipe", "pipe", "inherit"] }));

const runCrate = () =>
  run("cargo", ["run", "--quiet", "--release", "--ignore-rust-version", "--manifest-path", "bench/native/Cargo.toml"]);

// The peer with drag is in Python, so the two programs themselves take turns.
const turns = Array.from({ length: 7 }, () => {
  const crate = runCrate();
  return { crate, peer: run("python", ["bench/drag.py"], JSON.stringify(crate.drag.targets)) };
});
const [{ crate, peer }] = turns;
const { still, moving, accuracy, drag, lambert } = crate;
for (const [name, times] of Object.entries({ still, moving })) {
  compare(`Vacuum aim, ${name} target: launches`, times.launches, times.peer, "ns");
  compare("  with every field of solve", times.solve, times.peer, "ns");
}
const found = (/** @type {{found: number, worst: number}} */ who) =>
  `${who.found} of ${accuracy.hits} (worst ${short(who.worst)})`;
report("  reference hits found", `${found(accuracy.ours)}; the peer ${found(accuracy.peer)}`);

compare(
  "Aim with drag, both arcs",
  turns.map((turn) => median(turn.crate.drag.nanoseconds)),
  turns.map((turn) => median(turn.peer.low) + median(turn.peer.high)),
  "ns",
);
report("  the peer's low arc alone", `${short(median(peer.low) / 1000)} µs`);
report(
  "  hits, and worst miss",
  `${drag.hits}, ${short(drag.worst_miss)} m; the peer ${peer.hits}, ${short(peer.worst_miss)} m`,
);
report(
  "  the peer's reference pitches within 1e-5",
  `${peer.reference_errors.filter((error) => error < 1e-5).length} of ${peer.reference_errors.length}`,
);

const orbits = run("python", ["bench/lambert.py"], JSON.stringify(lambert.cases));
for (const [name, { nanoseconds, worst }] of Object.entries(orbits)) {
  compare(`Lambert both ways, beside ${name}`, lambert.nanoseconds, nanoseconds, "ns");
  report("  worst difference, as a share of the speed", short(worst));
}
