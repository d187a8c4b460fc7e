// Fires solved velocities in the real engines, with damping on, at moving targets.

import assert from "node:assert/strict";
import { test } from "node:test";
import RAPIER from "@dimforge/rapier3d-compat";
import loadBox2d from "box2d3-wasm";
import planck from "planck";
import h, { distance, randomFrom } from "../support/solver.mjs";

const [DT, GRAVITY] = [1 / 60, 9.81];
await RAPIER.init();
const b2 = await loadBox2d();

/** Each gives a function that takes one step and returns the body's position. */
const ENGINES = {
  box2d2([x, y], linearDamping) {
    const world = new planck.World({ x: 0, y: -GRAVITY });
    const body = world.createDynamicBody({ linearVelocity: { x, y }, linearDamping });
    body.createFixture(new planck.Circle(0.1), { density: 1 });
    return () => {
      world.step(DT);
      return [body.getPosition().x, body.getPosition().y];
    };
  },
  box2d3([x, y], linearDamping) {
    const settings = b2.b2DefaultWorldDef();
    settings.gravity.Set(0, -GRAVITY);
    const world = b2.b2CreateWorld(settings);
    const definition = Object.assign(b2.b2DefaultBodyDef(), {
      type: b2.b2BodyType.b2_dynamicBody,
      linearDamping,
      linearVelocity: new b2.b2Vec2(x, y),
    });
    const body = b2.b2CreateBody(world, definition);
    b2.b2CreateCircleShape(
      body,
      b2.b2DefaultShapeDef(),
      Object.assign(new b2.b2Circle(), { center: new b2.b2Vec2(0, 0), radius: 0.1 }),
    );
    return () => {
      b2.b2World_Step(world, DT, 4);
      const position = b2.b2Body_GetPosition(body);
      return [position.x, position.y];
    };
  },
  rapier(velocity, damping) {
    const world = new RAPIER.World({ x: 0, y: -GRAVITY, z: 0 });
    const body = world.createRigidBody(
      RAPIER.RigidBodyDesc.dynamic()
        .setLinvel(...velocity)
        .setLinearDamping(damping),
    );
    world.createCollider(RAPIER.ColliderDesc.ball(0.1), body);
    return () => {
      world.step();
      return Object.values(body.translation());
    };
  },
};

function missIn(name, { velocity, time }, damping, targetAt) {
  const step = ENGINES[name](velocity, damping);
  let [before, after] = [undefined, velocity.map(() => 0)];
  for (let steps = 0; steps <= time / DT; steps++) [before, after] = [after, step()];
  return distance(
    before.map((value, axis) => value + (after[axis] - value) * ((time / DT) % 1)),
    targetAt(time),
  );
}

for (const name of Object.keys(ENGINES)) {
  test(`shots solved for ${name} pass within 1 cm in the real engine, where textbook shots do not`, (t) => {
    const random = randomFrom(7);
    const vector = (size) => Array.from({ length: name === "rapier" ? 3 : 2 }, () => random(-size, size));
    let worst = 0;
    for (let trial = 0; trial < 20; trial++) {
      const [to, target_velocity, damping] = [vector(8).with(0, random(15, 35)), vector(3), random(0.05, 0.4)];
      const request = { to, target_velocity, speed: 40, gravity: GRAVITY };
      const targetAt = (time) => to.map((value, axis) => value + target_velocity[axis] * time);
      const { shots } = h.aim({ ...request, engine: { name, damping } });
      assert.equal(shots.length, 2);
      worst = Math.max(worst, ...shots.map((shot) => missIn(name, shot, damping, targetAt)));
      assert.ok(missIn(name, h.aim(request).shots[0], damping, targetAt) > 0.1);
    }
    t.diagnostic(`worst miss: ${worst.toExponential(1)} m`);
    assert.ok(worst < 0.01);
  });
}

test("a shot past the engine's speed cap is noted, and really is slowed", () => {
  const aim = (speed) => h.aim({ to: [200, 0], speed, gravity: GRAVITY, max_time: 5, engine: { name: "box2d2" } });
  assert.deepEqual(aim(110).notes, []);
  assert.match(aim(130).notes[0], /speed cap of 120/);
  assert.ok(missIn("box2d2", aim(130).shots[0], 0, () => [200, 0]) > 1);
});

test("a Minecraft arrow is in blocks and ticks", () => {
  const { points } = h.fly({ velocity: [3, 0], duration: 2, count: 3, engine: { name: "minecraft" } });
  assert.ok(distance(points, [0, 0, 3, 0, 5.97, -0.05]) < 1e-12);
});
