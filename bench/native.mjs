// The crate, beside its native peers.

import { execFileSync } from "node:child_process";
import { compare, median, report, short } from "./timing.mjs";

const run = (/** @type {string} */ program, /** @type {string[]} */ args, input = "") =>
  JSON.parse(execFileSync(program, args, { input, encoding: "utf8", stdio: ["pipe", "pipe", "inherit"] }));

const { still, moving, accuracy, drag, lambert } = run("cargo", [
  "run",
  "--quiet",
  "--release",
  "--ignore-rust-version",
  "--manifest-path",
  "bench/native/Cargo.toml",
]);
for (const [name, times] of Object.entries({ still, moving })) {
  compare(`Vacuum aim, ${name} target: launches`, times.launches, times.peer, "ns");
  compare("  with every field of solve", times.solve, times.peer, "ns");
}
const found = (/** @type {{found: number, worst: number}} */ who) =>
  `${who.found} of ${accuracy.hits} (worst ${short(who.worst)})`;
report("  reference hits found", `${found(accuracy.ours)}; the peer ${found(accuracy.peer)}`);

const peer = run("python", ["bench/drag.py"], JSON.stringify(drag.targets));
compare(
  "Aim with drag, both arcs",
  drag.nanoseconds,
  peer.low.map((low, round) => low + peer.high[round]),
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
