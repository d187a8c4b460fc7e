// The physics engines that are on npm, each with one body in an empty world.

import { createRequire } from "node:module";
import RAPIER from "@dimforge/rapier3d-compat";
import loadBox2d from "box2d3-wasm";
import * as CANNON from "cannon-es";
import loadJolt from "jolt-physics";
import Matter from "matter-js";
import planck from "planck";

export const DT = 1 / 60;
await RAPIER.init();
const b2 = await loadBox2d();
const Jolt = await loadJolt();

/**
 * Each takes a gravity vector, and a damping or else leaves the engine's own. It gives the `names` that a game would have
 * in scope, a way to `fire` the body from the origin, its `position`, and a `step`.
 */
export const ENGINES = {
  box2d2([x, y], linearDamping = 0) {
    const world = new planck.World({ x, y });
    const body = world.createDynamicBody({ linearDamping });
    body.createFixture(new planck.Circle(0.1), { density: 1 });
    return {
      names: { body },
      fire: ([x, y]) => body.setLinearVelocity({ x, y }),
      position: () => [body.getPosition().x, body.getPosition().y],
      step: () => world.step(DT),
    };
  },
  box2d3(gravity, linearDamping = 0) {
    const settings = b2.b2DefaultWorldDef();
    settings.gravity.Set(...gravity);
    const world = b2.b2CreateWorld(settings);
    const definition = Object.assign(b2.b2DefaultBodyDef(), { type: b2.b2BodyType.b2_dynamicBody, linearDamping });
    const body = b2.b2CreateBody(world, definition);
    const circle = Object.assign(new b2.b2Circle(), { center: new b2.b2Vec2(0, 0), radius: 0.1 });
    b2.b2CreateCircleShape(body, b2.b2DefaultShapeDef(), circle);
    return {
      names: { body, b2 },
      fire: (velocity) => b2.b2Body_SetLinearVelocity(body, new b2.b2Vec2(...velocity)),
      position: () => [b2.b2Body_GetPosition(body).x, b2.b2Body_GetPosition(body).y],
      step: () => b2.b2World_Step(world, DT, 4),
    };
  },
  rapier([x, y, z = 0], damping = 0) {
    const world = new RAPIER.World({ x, y, z });
    const body = world.createRigidBody(RAPIER.RigidBodyDesc.dynamic().setLinearDamping(damping));
    world.createCollider(RAPIER.ColliderDesc.ball(0.1), body);
    return {
      names: { body },
      fire: ([x, y, z]) => body.setLinvel({ x, y, z }, true),
      position: () => Object.values(body.translation()),
      step: () => world.step(),
    };
  },
  cannon_es(gravity, linearDamping) {
    const world = new CANNON.World({ gravity: new CANNON.Vec3(...gravity) });
    const body = new CANNON.Body({ mass: 1, shape: new CANNON.Sphere(0.1), linearDamping });
    world.addBody(body);
    return {
      names: { body },
      fire: (velocity) => body.velocity.set(...velocity),
      position: () => body.position.toArray(),
      step: () => world.step(DT),
    };
  },
  jolt([x, y, z = 0], damping) {
    joltWorld ??= emptyJoltWorld();
    const system = joltWorld.GetPhysicsSystem();
    system.SetGravity(new Jolt.Vec3(x, y, z));
    const pose = [new Jolt.RVec3(0, 0, 0), new Jolt.Quat(0, 0, 0, 1)];
    const settings = new Jolt.BodyCreationSettings(new Jolt.SphereShape(0.1), ...pose, Jolt.EMotionType_Dynamic, 0);
    if (damping !== undefined) settings.mLinearDamping = damping;
    const bodyInterface = system.GetBodyInterface();
    const body = bodyInterface.CreateBody(settings);
    bodyInterface.AddBody(body.GetID(), Jolt.EActivation_Activate);
    return {
      names: { body, bodyInterface, Jolt },
      fire: (velocity) => body.SetLinearVelocity(new Jolt.Vec3(...velocity)),
      position: () => ["GetX", "GetY", "GetZ"].map((axis) => body.GetPosition()[axis]()),
      step: () => joltWorld.Step(DT, 1),
    };
  },
  matter([x, y], damping) {
    const engine = Matter.Engine.create({ gravity: { x: x / 1000, y: y / 1000 } });
    const body = Matter.Bodies.circle(0, 0, 5, damping === undefined ? {} : { frictionAir: damping / 60 });
    Matter.Composite.add(engine.world, body);
    return {
      names: { body, Matter },
      fire: ([x, y]) => Matter.Body.setVelocity(body, { x: x / 60, y: y / 60 }),
      position: () => [body.position.x, body.position.y],
      step: () => Matter.Engine.update(engine, 1000 * DT),
    };
  },
  arcade([x, y], damping) {
    const { World, Body } = arcadePhysics();
    const world = new World({ sys: { scale: { width: 800, height: 600 } } }, { gravity: { x, y } });
    const body = world.add(new Body(world));
    body.position.set(-body.halfWidth, -body.halfHeight);
    if (damping) body.setDamping(true).setDrag(1 - damping);
    return {
      names: { body },
      fire: (velocity) => body.setVelocity(...velocity),
      position: () => [body.x + body.halfWidth, body.y + body.halfHeight],
      step: () => world.step(DT),
    };
  },
};

/** Jolt's heap has room for few worlds. In this one nothing collides, so every body can share it. */
let joltWorld;

function emptyJoltWorld() {
  const pairs = new Jolt.ObjectLayerPairFilterTable(1);
  const layers = new Jolt.BroadPhaseLayerInterfaceTable(1, 1);
  layers.MapObjectToBroadPhaseLayer(0, new Jolt.BroadPhaseLayer(0));
  const settings = new Jolt.JoltSettings();
  settings.mObjectLayerPairFilter = pairs;
  settings.mBroadPhaseLayerInterface = layers;
  settings.mObjectVsBroadPhaseLayerFilter = new Jolt.ObjectVsBroadPhaseLayerFilterTable(layers, 1, pairs, 1);
  return new Jolt.JoltInterface(settings);
}

/** Phaser as a whole needs a browser, but these two parts of it do not. */
function arcadePhysics() {
  const require = createRequire(import.meta.url);
  const part = (name) => require(`../node_modules/phaser/src/physics/arcade/${name}.js`);
  return { World: part("World"), Body: part("Body") };
}

/** The body's position now, and after each step until a `time` has passed. */
export function pathOf({ position, step }, time) {
  const path = [position()];
  while ((path.length - 2) * DT <= time) {
    step();
    path.push(position());
  }
  return path;
}
