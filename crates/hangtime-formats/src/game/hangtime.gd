extends RefCounted
## Hangtime: aiming that allows for how Godot 4 steps and damps a body. MIT licence.
##
## [codeblock]
## const Hangtime = preload("res://hangtime.gd")
##
## var world := Hangtime.World.of_body(shell)
## var shots := Hangtime.by_speed(shell.global_position, target, 20.0, world, target_velocity)
## if shots:
##     shell.linear_velocity = shots[0].velocity
## [/codeblock]
## For a whole tower, which tracks, chooses and fires, see Turret below.
## Each call takes Vector2s or Vector3s, and gives the same kind back. Shots come by ascending
## time, and where nothing hits there are none. Up is against gravity. Angles are in radians.

enum Fixed { SPEED, LATERAL_SPEED, CLIMB_RATE, PITCH }

const LONGEST_FLIGHT := 1e6
## A shot that misses by this share of the way, which a vector cannot tell from 0, hits.
const GRAZE := 1e-7
const MOST_STEPS := 100
const MOST_NEWTON_STEPS := 12
## The least step of a search, as a share of the time that a shot takes to climb or to get there.
const LEAST_STEP := 0.02


## The quickest shot at this speed, or null. It is by_speed's first, found many times faster.
static func first_hit(
	from: Variant, to: Variant, speed: float, world: World, target_velocity: Variant = null
) -> Shot:
	# Newton's method on miss(t) = |gap(t)| − speed·carry(t), where the gap is to the target from a
	# body that was dropped at the start. Once the gap is upwards and growing, the miss is convex,
	# so no step passes a root. Before that it only falls, if the shot is faster than the target.
	var offset := Vectors.in_3d(to - from)
	var moving := Vectors.in_3d(target_velocity)
	var gravity := world.gravity
	var drag := world.drag
	var reach := speed * world.carry_scale
	var level := offset.slide(gravity / world.strength) if world.strength > 0.0 else offset
	# No shot covers the level distance sooner than this.
	var time := level.length() / (reach + moving.length())
	var is_before_any_hit := true
	for _step in MOST_NEWTON_STEPS if time > 0.0 and speed > 0.0 else 0:
		var fall := world.fall(time)
		var coast := time - drag * fall
		var kept := 1.0 - drag * coast
		var bow := kept * world.bow(time)
		var drop := world.drop_scale * (fall + bow) + world.drop_rate * time
		var gap := offset + moving * time - gravity * drop
		var gap_rate := moving - gravity * (world.drop_scale * coast + world.drop_rate)
		var distance := gap.length()
		var miss := distance - reach * (coast - drag * bow)
		var slope := gap.dot(gap_rate) / distance - reach * kept
		var is_convex := gap.dot(gravity) <= 0.0 and gap_rate.dot(gravity) <= 0.0
		is_before_any_hit = is_before_any_hit and is_convex
		if absf(miss) <= 4.0 * GRAZE * distance and slope < 0.0:
			if is_before_any_hit or reach * kept > moving.length():
				return Shot.new(Vectors.like(from, gap * (speed / distance)), time)
			break
		if slope >= 0.0 and is_before_any_hit and miss > 0.001 * distance:
			return null
		time -= miss / slope
		if not (slope < 0.0 and time > 0.0):
			break
	var shots := by_speed(from, to, speed, world, target_velocity)
	return shots[0] if shots else null


## A shot at a target that moves in any way, or null. where.call(seconds) gives its position then.
## It is the low arc, or the high one if that is asked for and there is one.
## With a barrel, the shot starts that far along its own direction.
static func intercept(
	from: Variant, where: Callable, speed: float, world: World, high := false, barrel := 0.0
) -> Shot:
	var lobs := high and world.strength > 0.0
	var shots := Chase.new(from, where, speed, world, barrel).shots(2 if lobs else 1)
	return shots[-1] if shots else null


## Every shot that leaves at this speed. At a still target, the low arc and the high one.
static func by_speed(
	from: Variant, to: Variant, speed: float, world: World, target_velocity: Variant = null
) -> Array[Shot]:
	var target := Target.new(from, to, target_velocity, world)
	return target.shots_at(Equation.new(Fixed.SPEED, speed, target).roots())


## The shots that leave at this angle above the horizontal.
static func by_pitch(
	from: Variant, to: Variant, pitch: float, world: World, target_velocity: Variant = null
) -> Array[Shot]:
	var target := Target.new(from, to, target_velocity, world)
	var times := PackedFloat64Array()
	for time in Equation.new(Fixed.PITCH, pitch, target).roots():
		# A body that is only dropped on a target below has no pitch.
		if target.distance_at(time) > GRAZE * world.strength * world.drop(time):
			times.append(time)
	return target.shots_at(times)


## The shot that hits after this time.
static func by_time(
	from: Variant, to: Variant, time: float, world: World, target_velocity: Variant = null
) -> Array[Shot]:
	return Target.new(from, to, target_velocity, world).shots_at([time])


## The shots that peak this far above the start, and then come down on the target.
## At 0 the throw is level.
static func by_apex(
	from: Variant, to: Variant, apex: float, world: World, target_velocity: Variant = null
) -> Array[Shot]:
	if apex == 0.0:
		return by_pitch(from, to, 0.0, world, target_velocity)
	# The gentlest shot that gets that high is at its peak there. Any with that apex climbs as it does.
	var peak := _overhead(apex, world)
	var peak_time := _gentlest_time(peak)
	if not (apex > 0.0 and peak_time > 0.0):
		return []
	var target := Target.new(from, to, target_velocity, world)
	var times := Equation.new(Fixed.CLIMB_RATE, peak.speed_for(peak_time), target).roots()
	return target.shots_at(times.slice(times.bsearch(0.999 * peak_time)))


## The shots that leave with this speed along the ground.
static func by_lateral_speed(
	from: Variant, to: Variant, speed: float, world: World, target_velocity: Variant = null
) -> Array[Shot]:
	var target := Target.new(from, to, target_velocity, world)
	return target.shots_at(Equation.new(Fixed.LATERAL_SPEED, speed, target).roots())


## The same, peaking at an apex too. Multiply the body's gravity_scale by each shot's.
static func by_lateral_speed_and_apex(
	from: Variant,
	to: Variant,
	speed: float,
	apex: float,
	world: World,
	target_velocity: Variant = null
) -> Array[Shot]:
	var target := Target.new(from, to, target_velocity, world)
	var shots: Array[Shot] = []
	for time in Equation.new(Fixed.LATERAL_SPEED, speed, target).roots():
		var rise := target.height + target.climb_rate * time
		if apex > 0.0 and rise <= apex:
			shots += target.shots_at([time], _gravity_for(apex, rise, time, world) / world.strength)
	return shots


## The gentlest shot. There is none if a slower one always hits too, as without gravity.
static func least_speed(
	from: Variant, to: Variant, world: World, target_velocity: Variant = null
) -> Array[Shot]:
	var target := Target.new(from, to, target_velocity, world)
	return target.shots_at([_gentlest_time(target)])


## How far along the ground a shot at this speed can land, when fired from a height above it.
static func greatest_range(speed: float, world: World, height := 0.0) -> float:
	if speed > 0.0 and world.strength == 0.0 and world.drag == 0.0:
		return INF
	var ground := _overhead(-height, world)
	var times := Equation.new(Fixed.SPEED, speed, ground).turning_points()
	times.append(LONGEST_FLIGHT)
	var farthest := 0.0
	for time in times:
		# What is left of the speed, once enough of it is upwards to be at the ground just then.
		var climb_rate := ground.speed_for(time)
		if climb_rate < speed:
			farthest = maxf(farthest, sqrt(speed ** 2 - climb_rate ** 2) * world.carry(time))
	return farthest


## Points along a shot, evenly spaced in time, for a preview line.
static func preview(from: Variant, shot: Shot, world: World, count := 32) -> Array:
	var gravity: Variant = world.gravity
	if from is Vector2:
		gravity = Vector2(world.gravity.x, world.gravity.y)
	var points := []
	for index in count:
		var time := shot.time * index / maxi(count - 1, 1)
		var fallen: Variant = gravity * shot.gravity_scale * world.drop(time)
		points.append(from + shot.velocity * world.carry(time) + fallen)
	return points


static func _overhead(height: float, world: World) -> Target:
	var target := Target.new(Vector3.ZERO, Vector3.ZERO, null, world)
	target.height = height
	return target


# Dinkelbach's method: where a shot at one speed would overshoot most, a slower one hits.
# It gives 0 for none.
static func _gentlest_time(target: Target) -> float:
	# This is right for a still target in a vacuum.
	var strength := target.world.strength
	var best := sqrt(2.0 * target.distance_at(0.0) / strength) if strength > 0.0 else 1.0
	var least := target.speed_for(best)
	for _step in MOST_STEPS:
		var before := least
		for time in Equation.new(Fixed.SPEED, least, target).turning_points():
			if target.speed_for(time) < least:
				best = time
				least = target.speed_for(time)
		if not least < before * (1.0 - 1e-12):
			break
	return best if least < target.speed_for(LONGEST_FLIGHT) else 0.0


# The weakest gravity under which a shot that has risen so far after some time has been at the apex.
static func _gravity_for(apex: float, rise: float, time: float, world: World) -> float:
	var whole_carry := world.carry(time)
	var whole_drop := world.drop(time)
	var to_be_there_at := func(moment: float) -> float:
		var share := world.carry(moment) / whole_carry
		return (apex - rise * share) / (whole_drop * share - world.drop(moment))

	# A ternary search for its one minimum.
	var early := 0.0
	var late := time
	while late - early > 1e-9 * time:
		var third := (late - early) / 3.0
		if to_be_there_at.call(early + third) < to_be_there_at.call(late - third):
			late -= third
		else:
			early += third
	return to_be_there_at.call(early)


## Give a body this velocity, and it hits after this time.
class Shot:
	## A Vector2 or a Vector3.
	var velocity: Variant
	var time: float
	## It is 1, unless both a lateral speed and an apex are set.
	var gravity_scale: float

	func _init(at_velocity: Variant, flight_time: float, of_gravity := 1.0) -> void:
		velocity = at_velocity
		time = flight_time
		gravity_scale = of_gravity


## What a turret means to do: give the order after fire_time, with the barrel at this aim.
class Plan:
	## An index into the targets.
	var target: int
	var shot: Shot
	var fire_time: float
	var yaw: float
	var pitch: float


## A gun that turns at a limited rate, chooses a target, and fires when it is on aim.
##
## A target is a Callable, which is given some seconds and returns its position then, or null
## once it is gone. Keep each from frame to frame, since that is how the turret knows it again.
class Turret:
	enum Priority { FIRST, NEAREST, SOONEST }

	## Seconds between looks at the targets. In between, the barrel only turns.
	const PLAN_INTERVAL := 0.25
	## While a target cannot be hit, aim() tries it this many more times within a half turn.
	const RETRIES := 16.0
	## An arc is tested for walls as this many straight pieces.
	const PIECES := 16

	var speed := 20.0
	## How fast the yaw and the pitch can each change, in radians a second.
	var turn_rate := PI
	## The least and the greatest pitch.
	var pitch_limits := Vector2(-PI / 2.0, PI / 2.0)
	## The shot starts this far from the pivot.
	var barrel := 0.0
	## Seconds from the order to fire until the shot leaves.
	var delay := 0.0
	## Seconds from one shot to the next order.
	var reload_time := 1.0
	## It takes no shot that would be longer in the air.
	var max_time := 10.0
	var priority := Priority.FIRST
	## Whether to lob. If the chosen arc is blocked, the other is taken.
	var high := false
	## Each shot goes astray by up to this angle.
	var spread := 0.0
	## Given two points, says whether a wall is between them. It may be left out.
	var is_blocked: Callable
	## While this is set it tracks, and does not fire.
	var holds_fire := false
	## Right-handed about up, from +x. In 2D that is 0 or ±PI; or, without gravity, the rotation.
	var yaw := 0.0
	var pitch := 0.0
	## Whether it is loaded and on aim.
	var is_ready := false

	var _from: Variant = Vector3.ZERO
	var _world: World
	var _up := Vector3.UP
	var _forward := Vector3.RIGHT
	var _plan: Plan
	var _target: Callable
	var _ordered: Shot
	var _until_plan := 0.0
	var _until_loaded := 0.0
	var _until_launch := 0.0

	## Call this in each physics frame. It gives a shot when one leaves, and otherwise null.
	func update(delta: float, from: Variant, world: World, targets: Array) -> Shot:
		is_ready = false
		if not is_finite(delta):
			return null
		if _ordered:
			_until_launch -= delta
			return _launch(delta)
		_until_loaded = maxf(_until_loaded - delta, 0.0)
		_until_plan -= delta
		if _until_plan <= 0.0:
			_look(delta, from, world, targets)
		if not (_plan and targets and _target.is_valid() and turn_rate > 0.0):
			return null

		yaw = rotate_toward(yaw, _plan.yaw, turn_rate * delta)
		pitch = move_toward(pitch, _plan.pitch, turn_rate * delta)
		is_ready = _plan.fire_time == 0.0
		if holds_fire or not is_ready:
			return null
		_ordered = _plan.shot
		_until_launch = delay
		return _launch(delta)

	## The earliest shot that it can fire from where the barrel points now, or null.
	## It looks as far ahead as a half turn takes, and changes nothing.
	func aim(from: Variant, world: World, targets: Array) -> Plan:
		if not _stand(from, world):
			return null
		return _choose(targets, _earliest.bind(0.0, 0.0, PI / turn_rate))

	## The way that the barrel points, as a Vector2 or a Vector3.
	func direction() -> Variant:
		var level := _forward.rotated(_up, yaw)
		return Vectors.like(_from, level * cos(pitch) + _up * sin(pitch))

	## Where a shot starts.
	func muzzle() -> Variant:
		return _from + direction() * barrel

	# Takes note of where it is, and says whether it can work.
	func _stand(from: Variant, world: World) -> bool:
		_from = from
		var sum := speed + barrel + delay + reload_time + spread + yaw + pitch + world.strength
		if not (is_finite(sum + turn_rate) and from.is_finite() and turn_rate > 0.0):
			return false
		_world = world
		_up = Vector3.BACK if from is Vector2 else Vector3.UP
		if world.strength > 0.0:
			_up = -world.gravity.normalized()
		_forward = (Vector3.RIGHT if absf(_up.x) < 0.999 else Vector3.UP).slide(_up).normalized()
		return true

	# It stays with one target until it has fired, or can no longer hit that one.
	func _look(delta: float, from: Variant, world: World, targets: Array) -> void:
		var earliest := _earliest.bind(_until_loaded, delta, 0.0)
		_plan = null
		if _stand(from, world):
			if targets.has(_target):
				_plan = earliest.call(_target)
			if not _plan:
				_plan = _choose(targets, earliest)
				_target = targets[_plan.target] if _plan else Callable()
		_until_plan = minf(PLAN_INTERVAL, _plan.fire_time) if _plan else PLAN_INTERVAL

	func _launch(delta: float) -> Shot:
		if _until_launch > delta / 2.0:
			return null
		var shot := Shot.new(_astray(_ordered.velocity), _ordered.time)
		_ordered = null
		_target = Callable()
		_until_loaded = reload_time
		return shot

	func _astray(velocity: Variant) -> Variant:
		if velocity is Vector2:
			return velocity.rotated(randf_range(-spread, spread))
		var sideways := _up.cross(_forward).rotated(_up, yaw)
		var axis := sideways.rotated(velocity.normalized(), randf() * TAU).normalized()
		# The square root spreads shots evenly over the cone.
		return velocity.rotated(axis, spread * sqrt(randf()))

	func _choose(targets: Array, earliest: Callable) -> Plan:
		# Each is a rank and an index, so that they sort by rank.
		var order := PackedVector2Array()
		for index in targets.size():
			var position: Variant = targets[index].call(0.0) if targets[index].is_valid() else null
			if typeof(position) == typeof(_from) and position.is_finite():
				var rank: float = (
					index if priority == Priority.FIRST else position.distance_to(_from)
				)
				order.append(Vector2(rank, index))
		order.sort()

		var best: Plan = null
		for ranked in order:
			var plan: Plan = earliest.call(targets[int(ranked.y)])
			if plan and not (best and _hit_time(best) <= _hit_time(plan)):
				best = plan
				best.target = int(ranked.y)
			if best and priority != Priority.SOONEST:
				break
		return best

	func _hit_time(plan: Plan) -> float:
		return plan.fire_time + plan.shot.time

	# The first time from a start at which the barrel can be on aim, given a head start in turning.
	# A target that cannot be hit is waited for only until patience runs out.
	func _earliest(where: Callable, start: float, head_start: float, patience: float) -> Plan:
		var retry := PI / turn_rate / RETRIES
		# With patience, it takes care not to step over a short chance.
		var longest_step := retry if patience > 0.0 else INF
		var time := start
		var plan := _plan_for(where, time)
		var late_by := _lateness(plan, head_start)
		var too_early := Vector2(NAN, NAN)
		while late_by > 0.0:
			if not plan and time >= patience:
				return null
			too_early = Vector2(time, late_by)
			# Waiting for longer than it is late by passes the root, and so brackets it.
			time += clampf(1.5 * late_by, retry / RETRIES, longest_step)
			plan = _plan_for(where, time)
			late_by = _lateness(plan, head_start)
		if not too_early.is_finite():
			return plan

		var lateness := func(moment: float) -> float:
			return _lateness(_plan_for(where, moment), head_start)
		var root := Illinois.root(lateness, too_early.x, too_early.y, time, late_by, 1e-4)
		var sooner := _plan_for(where, root * (1.0 + 2e-4))
		return sooner if _lateness(sooner, head_start) <= 0.0 else plan

	func _lateness(plan: Plan, head_start: float) -> float:
		if not plan:
			return PI / turn_rate / RETRIES
		var angle := maxf(absf(angle_difference(yaw, plan.yaw)), absf(plan.pitch - pitch))
		return angle / turn_rate - head_start - plan.fire_time

	# The shot to take if the order is given after some time, wherever the barrel points.
	func _plan_for(where: Callable, fire_time: float) -> Plan:
		if not where.is_valid():
			return null
		var later := func(seconds: float) -> Variant: return where.call(fire_time + delay + seconds)
		var chase := Chase.new(_from, later, speed, _world, barrel)
		var lobs := high and _world.strength > 0.0
		var shots := chase.shots(2 if lobs else 1)
		if not shots:
			return null
		var plan := _allowed(shots[-1], fire_time)
		if plan:
			return plan
		var others := shots.slice(0, -1) if lobs else chase.shots(2).slice(1)
		return _allowed(others[0], fire_time) if others else null

	# A plan for a shot that keeps to the limits and clears the walls; otherwise null.
	func _allowed(shot: Shot, fire_time: float) -> Plan:
		var velocity := Vectors.in_3d(shot.velocity)
		var plan := Plan.new()
		plan.shot = shot
		plan.fire_time = fire_time
		plan.yaw = atan2(velocity.dot(_up.cross(_forward)), velocity.dot(_forward))
		plan.pitch = atan2(velocity.dot(_up), velocity.slide(_up).length())
		var is_within := pitch_limits.x <= plan.pitch and plan.pitch <= pitch_limits.y
		return plan if is_within and shot.time <= max_time and not _meets_wall(shot) else null

	func _meets_wall(shot: Shot) -> bool:
		if not is_blocked.is_valid():
			return false
		var gravity: Variant = Vectors.like(_from, _world.gravity)
		var start: Variant = _from + shot.velocity * (barrel / speed)
		var before: Variant = start
		for piece in range(1, PIECES + 1):
			# The curve through the steps is near enough here.
			var time := shot.time * piece / PIECES
			var fall := _world.fall(time)
			var carry := _world.carry_scale * (time - _world.drag * fall)
			var drop := _world.drop_scale * fall + _world.drop_rate * time
			var point: Variant = start + shot.velocity * carry + gravity * drop
			if is_blocked.call(before, point):
				return true
			before = point
		return false


## How bodies move. Under every rule here, one that leaves at a velocity v has moved by
## carry(t)·v + drop(t)·gravity after a time t. In a vacuum those two numbers are t and t²/2.
class World:
	var gravity: Vector3
	var strength: float
	# At each step, an engine's body is on a path with linear drag, stretched a little:
	# carry = carry_scale·coast(t), and drop = drop_scale·fall(t) + drop_rate·t.
	var drag := 0.0
	var carry_scale := 1.0
	var drop_scale := 1.0
	var drop_rate := 0.0
	# Between steps the body moves in a straight line. This is 0 where there are no steps.
	var dt := 0.0

	func _init(pull: Variant) -> void:
		gravity = Vectors.in_3d(pull)
		strength = sqrt(Vectors.dot(gravity, gravity))

	## The world of a RigidBody2D or RigidBody3D in the tree, from its settings and the project's.
	## Areas that override gravity or damping are not read.
	static func of_body(body: Node) -> World:
		assert(body is RigidBody2D or body is RigidBody3D, "body must be a rigid body.")
		assert(body.is_inside_tree(), "body must be in the tree; add it first.")
		var is_flat := body is RigidBody2D
		var server: Object = PhysicsServer2D
		if not is_flat:
			server = PhysicsServer3D
		var space: RID = body.get_world_2d().space if is_flat else body.get_world_3d().space
		# The two servers number these alike.
		var down: Variant = server.area_get_param(space, PhysicsServer3D.AREA_PARAM_GRAVITY_VECTOR)
		var pull: float = server.area_get_param(space, PhysicsServer3D.AREA_PARAM_GRAVITY)
		var damping: float = body.linear_damp
		if body.linear_damp_mode == RigidBody3D.DAMP_MODE_COMBINE:
			damping += server.area_get_param(space, PhysicsServer3D.AREA_PARAM_LINEAR_DAMP)
		var weight: Variant = down * pull * body.gravity_scale + body.constant_force / body.mass
		return godot(weight, damping, Engine.time_scale / Engine.physics_ticks_per_second)

	## Gravity alone, for a shot that you move by the textbook's formula.
	static func vacuum(pull: Variant) -> World:
		return World.new(pull)

	## The exact motion under an acceleration of gravity − rate·v.
	static func linear_drag(pull: Variant, rate: float) -> World:
		assert(rate >= 0.0, "rate must be 0 or more.")
		var world := World.new(pull)
		world.drag = rate
		return world

	## Godot 4, with its own physics or Jolt: v = v·(1 − damping·step) + g·step; p += v·step.
	static func godot(pull: Variant, damping := 0.1, step := 1.0 / 60.0) -> World:
		return World.new(pull)._damped_first(1.0 - damping * step, step)

	## PhysX, and Jolt on its own: v = (v + g·step)·(1 − damping·step); p += v·step.
	static func physx(pull: Variant, damping := 0.0, step := 0.02) -> World:
		return World.new(pull)._damped_last(1.0 - damping * step, step)

	## Box2D 2: v = (v + g·step)/(1 + damping·step); p += v·step.
	static func box2d2(pull: Variant, damping := 0.0, step := 1.0 / 60.0) -> World:
		return World.new(pull)._damped_last(1.0 / (1.0 + damping * step), step)

	## Box2D 3, in each substep of length h: v = v/(1 + damping·h) + g·h; p += v·h.
	static func box2d3(pull: Variant, damping := 0.0, step := 1.0 / 60.0, substeps := 4) -> World:
		var h := step / substeps
		var world := World.new(pull)._damped_first(1.0 / (1.0 + damping * h), h)
		world.dt = step
		return world

	## Rapier, in each substep: v += g·h; p += v·h. Then, once: v /= 1 + damping·step.
	static func rapier(pull: Variant, damping := 0.0, step := 1.0 / 60.0, substeps := 4) -> World:
		var kept := 1.0 / (1.0 + damping * step)
		var fallen := step * step * (substeps + 1.0) / (2.0 * substeps)
		return World.new(pull)._stepped(step, kept, kept * step, step, fallen)

	## A Minecraft arrow, in blocks and ticks: p += v·step; v = v·(1 − damping·step) + g·step.
	static func minecraft(pull: Variant, damping := 0.01, step := 1.0) -> World:
		return World.new(pull)._stepped(step, 1.0 - damping * step, step, step, 0.0)

	func carry(time: float) -> float:
		return carry_scale * _along_steps(coast, time)

	func drop(time: float) -> float:
		return drop_scale * _along_steps(fall, time) + drop_rate * time

	## The integral of e^(−drag·t), which is the share of a velocity that is kept.
	func coast(time: float) -> float:
		var x := drag * time
		return (1.0 - exp(-x)) / drag if x > 0.01 else time - drag * fall(time)

	## The integral of that.
	func fall(time: float) -> float:
		var x := drag * time
		if x > 0.01:
			return (time - coast(time)) / drag
		# That form loses its digits as the drag goes to 0, so here is the series.
		return time * time / 2.0 * (1.0 - x / 3.0 * (1.0 - x / 4.0 * (1.0 - x / 5.0)))

	## How far the straight line between two steps is off a curve, for each unit of its bend.
	func bow(time: float) -> float:
		if dt == 0.0:
			return 0.0
		var since := fmod(time, dt)
		return since * (dt - since) / 2.0

	func _along_steps(curve: Callable, time: float) -> float:
		if dt == 0.0:
			return curve.call(time)
		var before := floorf(time / dt) * dt
		return lerpf(curve.call(before), curve.call(before + dt), (time - before) / dt)

	func _damped_first(kept: float, h: float) -> World:
		return _stepped(h, kept, h, kept * h, h * h)

	func _damped_last(kept: float, h: float) -> World:
		return _stepped(h, kept, kept * h, kept * h, kept * h * h)

	# For a rule whose every step is: p += moved·v + fallen·g; v = kept·v + gain·g.
	# Its sums are geometric series.
	func _stepped(h: float, kept: float, gain: float, moved: float, fallen: float) -> World:
		assert(h > 0.0, "step must be more than 0.")
		assert(kept > 0.0 and kept <= 1.0, "damping must be 0 or more, and under 1 / step.")
		dt = h
		drag = log(1.0 / kept) / h
		carry_scale = moved / coast(h)
		drop_scale = moved * gain / coast(h) ** 2
		drop_rate = (fallen - drop_scale * fall(h)) / h
		return self


# The target, from the start. Choosing a time of flight settles the launch that meets it.
class Target:
	var world: World
	var height: float
	var climb_rate: float
	# Its squared level distance is h0 + 2·h1·t + h2·t².
	var h0: float
	var h1: float
	var h2: float
	var _offset: Vector3
	var _velocity: Vector3
	var _from: Variant

	func _init(from: Variant, to: Variant, velocity: Variant, in_world: World) -> void:
		world = in_world
		_from = from
		_offset = Vectors.in_3d(to) - Vectors.in_3d(from)
		_velocity = Vectors.in_3d(velocity)
		height = _upward(_offset)
		climb_rate = _upward(_velocity)
		h0 = Vectors.dot(_offset, _offset) - height * height
		h1 = Vectors.dot(_offset, _velocity) - height * climb_rate
		h2 = Vectors.dot(_velocity, _velocity) - climb_rate * climb_rate

	# These three are as seen from a body that was dropped at the start.
	func height_at(time: float) -> float:
		return height + climb_rate * time + world.strength * world.drop(time)

	func level_distance_at(time: float) -> float:
		return sqrt(maxf(h0 + (2.0 * h1 + h2 * time) * time, 0.0))

	func distance_at(time: float) -> float:
		return sqrt(height_at(time) ** 2 + level_distance_at(time) ** 2)

	func speed_for(time: float) -> float:
		return distance_at(time) / world.carry(time)

	func shots_at(times: PackedFloat64Array, gravity_scale := 1.0) -> Array[Shot]:
		var shots: Array[Shot] = []
		for time in times:
			var drop := gravity_scale * world.drop(time)
			var carry := world.carry(time)
			var launch := Vector3.ZERO
			for axis in 3:
				var to_cover := _offset[axis] + _velocity[axis] * time - world.gravity[axis] * drop
				launch[axis] = to_cover / carry
			if time > 0.0 and launch.is_finite():
				shots.append(Shot.new(Vectors.like(_from, launch), time, gravity_scale))
		return shots

	func _upward(vector: Vector3) -> float:
		if world.strength > 0.0:
			return -Vectors.dot(vector, world.gravity) / world.strength
		return -vector.y if _from is Vector2 else vector.y


# The times at which the launch has what was asked for.
#
# Seen from a dropped body, the target is at a height V(t) and a level distance H(t).
# Each request squares to
#     F(t) = vertical·V² + level·H² − carried·coast² = 0,
# with its own three weights. F has at most one root between two roots of F′ (Rolle's theorem),
# F′ at most one between two of F″, and so on. The fourth of those has at most one in all.
# So working back finds every root.
class Equation:
	var _kind: Fixed
	var _value: float
	var _target: Target
	var _vertical: float
	var _level: float
	var _carried: float

	func _init(kind: Fixed, value: float, target: Target) -> void:
		_kind = kind
		_value = value
		_target = target
		if kind == Fixed.PITCH:
			_vertical = cos(value) ** 2
			_level = -(sin(value) ** 2)
		else:
			_vertical = 0.0 if kind == Fixed.LATERAL_SPEED else 1.0
			_level = 0.0 if kind == Fixed.CLIMB_RATE else 1.0
			_carried = (value * target.world.carry_scale) ** 2

	func roots() -> PackedFloat64Array:
		return _roots_of(0) if _value > 0.0 or _kind == Fixed.PITCH else PackedFloat64Array()

	func turning_points() -> PackedFloat64Array:
		return _roots_of(1)

	func _roots_of(order: int) -> PackedFloat64Array:
		var fences := _roots_of(order + 1) if order < 4 else PackedFloat64Array()
		fences.append(LONGEST_FLIGHT)
		var found := PackedFloat64Array()
		var early := 0.0
		var at_early := _at(early, order)
		for late in fences:
			var at_late := _miss(late, GRAZE) if order == 0 else _at(late, order)
			if at_late == 0.0 and late < LONGEST_FLIGHT:
				found.append(late)
			elif at_early * at_late < 0.0:
				found.append(_root_between(order, early, at_early, late, at_late))
			early = late
			at_early = at_late
		return found

	# While the bracket is very wide, it is crossed by doubling.
	func _root_between(order: int, a: float, at_a: float, b: float, at_b: float) -> float:
		while 2.0 * a + 1.0 < b:
			var probe := 2.0 * a + 1.0
			var at_probe := _at(probe, order)
			if at_a * at_probe > 0.0:
				a = probe
				at_a = at_probe
			else:
				b = probe
				at_b = at_probe
		return Illinois.root(_at.bind(order), a, at_a, b, at_b, 1e-10)

	# A function with the roots of F's derivative of this order. Each leaves out a positive factor.
	func _at(time: float, order: int) -> float:
		if order == 0:
			return _miss(time, 0.0)
		var world := _target.world
		var k := world.drag
		var g := world.strength * world.drop_scale
		var kept := exp(-k * time)
		var coast := world.coast(time)
		var drift := _target.climb_rate + world.strength * world.drop_rate
		var v := _target.height + drift * time + g * world.fall(time)
		var v_rate := drift + g * coast
		match order:
			1:
				var of_level := _level * (_target.h1 + _target.h2 * time)
				return _vertical * v * v_rate + of_level - _carried * coast * kept
			2:
				var of_vertical := _vertical * (v_rate * v_rate + v * g * kept)
				return of_vertical + _level * _target.h2 - _carried * kept * (kept - k * coast)
			3:
				var of_carried := _carried * k * (3.0 * kept - k * coast)
				return _vertical * g * (3.0 * v_rate - k * v) + of_carried
			_:
				return _vertical * g * (3.0 * g * kept - k * v_rate) - 4.0 * _carried * k * k * kept

	# The request before it was squared, which has no false roots, along the body's real steps.
	func _miss(time: float, graze: float) -> float:
		var needed: float
		match _kind:
			Fixed.SPEED:
				needed = _target.distance_at(time)
			Fixed.LATERAL_SPEED:
				needed = _target.level_distance_at(time)
			_:
				needed = _target.height_at(time)
		var given: float
		if _kind == Fixed.PITCH:
			needed *= cos(_value)
			given = sin(_value) * _target.level_distance_at(time)
		else:
			given = _value * _target.world.carry(time)
		return 0.0 if absf(needed - given) <= graze * absf(needed) else needed - given


# The search for shots at a target that is known only by asking where it will be.
class Chase:
	var _from: Variant
	var _where: Callable
	var _speed: float
	var _world: World
	var _barrel: float
	# At the time last tried: the target from the start, and from a body that was dropped there.
	var _offset: Vector3
	var _gap: Vector3

	func _init(from: Variant, where: Callable, speed: float, world: World, barrel: float) -> void:
		_from = from
		_where = where
		_speed = speed
		_world = world
		_barrel = barrel

	# Each step is as long as the miss would take to close, at the fastest that it can change.
	func shots(most: int) -> Array[Shot]:
		var found: Array[Shot] = []
		var time := 0.0
		var miss := _miss(time) if _where.is_valid() and _speed > 0.0 else NAN
		var strength := _world.strength
		var least_step := LEAST_STEP * minf(_offset.length() / _speed, _speed / strength)
		var step := least_step
		for _step in MOST_STEPS:
			if found.size() == most or not (is_finite(miss) and step > 0.0):
				break
			var offset_before := _offset
			var miss_before := miss
			miss = _miss(time + step)
			var target_speed := _offset.distance_to(offset_before) / step
			var is_falling_away := _has_fallen_past(time + step, miss - miss_before)
			if miss * miss_before < 0.0 or miss == 0.0:
				var offset_now := _offset
				var root := Illinois.root(_miss, time, miss_before, time + step, miss, 1e-6)
				if is_finite(_miss(root)):
					found.append(Shot.new(Vectors.like(_from, _gap.normalized() * _speed), root))
				_offset = offset_now
			time += step
			if is_falling_away and miss > 0.0:
				break
			var closing := _speed + target_speed + strength * time
			step = maxf(absf(miss) / closing, maxf(least_step, LEAST_STEP * time))
		return found

	# Whether even a shot that went straight up is now on its way down, and under the target.
	func _has_fallen_past(time: float, change_in_miss: float) -> bool:
		if change_in_miss < 0.0 or _world.strength * time <= _speed:
			return false
		return -_gap.dot(_world.gravity) > _world.strength * (_speed * _world.carry(time) + _barrel)

	# How much farther off the target is than a shot has gone. It is NAN if the target is gone.
	func _miss(time: float) -> float:
		var position: Variant = _where.call(time)
		if typeof(position) != typeof(_from):
			return NAN
		var drag := _world.drag
		var fall := _world.fall(time)
		var coast := time - drag * fall
		var bow := (1.0 - drag * coast) * _world.bow(time)
		var drop := _world.drop_scale * (fall + bow) + _world.drop_rate * time
		_offset = Vectors.in_3d(position - _from)
		_gap = _offset - _world.gravity * drop
		return _gap.length() - _barrel - _speed * _world.carry_scale * (coast - drag * bow)


# The Illinois method: a secant that keeps its bracket.
class Illinois:
	static func root(
		f: Callable, a: float, at_a: float, b: float, at_b: float, tolerance: float
	) -> float:
		for _step in MOST_STEPS:
			var next := b - at_b * (b - a) / (at_b - at_a)
			if not absf(next - b) >= tolerance * next:
				return next if is_finite(next) else b
			var at_next: float = f.call(next)
			if at_next * at_b < 0.0:
				a = b
				at_a = at_b
			else:
				at_a /= 2.0
			b = next
			at_b = at_next
		return b


# Godot's vectors hold single precision, and its floats double. So the sums are done in floats.
class Vectors:
	static func dot(a: Vector3, b: Vector3) -> float:
		return a.x * b.x + a.y * b.y + a.z * b.z

	static func in_3d(vector: Variant) -> Vector3:
		if vector is Vector2:
			return Vector3(vector.x, vector.y, 0.0)
		return Vector3.ZERO if vector == null else vector

	## In as many dimensions as another vector has.
	static func like(other: Variant, vector: Vector3) -> Variant:
		if other is Vector2:
			return Vector2(vector.x, vector.y)
		return vector
