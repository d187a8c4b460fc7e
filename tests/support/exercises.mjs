// One exercise for every question, as its lab, its attributes and its answer.

export const RANGE = 'ask="range" power="50" angle="30"';
// Each answer is from the textbook's formula.
const CLIFF = 'from="0, 45" power="20" angle="0" gravity="10"';
/** At (15, 20) m/s. */
const LOB = 'from="0, 0.55" power="25" angle="53.130102" gravity="10"';
const PLANET = `planet='{"mu": 100000, "radius": 100}' from="0, 125"`;
export const EXERCISES = [
  ["cannon", RANGE, 220.92],
  ["cannon", `ask="flight-time" ${CLIFF}`, 3],
  ["cannon", `ask="impact_speed" ${CLIFF}`, Math.hypot(20, 30)],
  ["cannon", `ask="impact_angle" ${CLIFF}`, 56.31],
  ["cannon", 'ask="peak" power="50" angle="30"', 625 / 19.6],
  ["cannon", 'ask="range" power="25" angle="53.130102" ground="15" gravity="10"', 45],
  ["cannon", 'ask="pitch" to="30, 0" speed="20"', 23.654],
  ["cannon", 'ask="speed" to="100, 0" pitch="45"', Math.sqrt(980)],
  ["cannon", `ask="circular_speed" ${PLANET}`, Math.sqrt(800)],
  ["cannon", `ask="escape_speed" ${PLANET}`, 40],
  ["motion", 'ask="final_velocity"', -8],
  ["motion", 'ask="time" displacement="50 m" initial-velocity="0" acceleration="9.8"', 3.1944],
  [
    "motion",
    'ask="displacement" displacement="(?, 0)" initial-velocity="50 m/s at 30°" acceleration="(0, -9.8)"',
    220.92,
  ],
  ["motion", 'ask="crossing_time" river-width="81" boat-speed="3"', 27],
  ["motion", 'ask="drift" river-width="81" boat-speed="3" current="2"', 54],
  ["motion", 'ask="heading" boat-speed="5" current="3"', 36.87],
  ["triangle", 'ask="angle" to="-30, 40"', 126.87],
  ["triangle", 'ask="hypotenuse" to="-30, 40"', 50],
  ["shot", 'ask="time_of_flight" target="0, 7" robot-velocity="3, 0" projectile-speed="5"', 1.75],
  ["shot", 'ask="bearing" target="0, 7" robot-velocity="3, 0" projectile-speed="5"', 126.87],
  ["chain", 'ask="sag" from="0, 0" to="40, 0" tension="50" weight="2"', 25 * (Math.cosh(0.8) - 1)],
  ["chain", 'ask="length" from="0, 0" to="40, 0" tension="50" weight="2"', 50 * Math.sinh(0.8)],
  ["cannon", 'ask="low_pitch" to="30, 0" speed="20"', 23.654],
  ["cannon", 'ask="high_pitch" to="30, 0" speed="20"', 66.346],
  ["cannon", 'ask="slope_distance" power="18" angle="55" slope="15"', 26.12884],
  ["cannon", 'ask="flight_time" power="18" angle="55" slope="15"', 2.444557],
  ["cannon", 'ask="cliff_height" power="12" angle="0" time="2.5"', 30.625],
  ["cannon", `ask="height_at_distance" ${LOB} at-distance="21"`, 18.75],
  ["cannon", `ask="distance_at_time" ${LOB} at-time="2.5"`, 37.5],
  ["cannon", `ask="height_at_time" ${LOB} at-time="2.5"`, 19.3],
  ["cannon", `ask="upward_velocity_at_time" ${LOB} at-time="2.7"`, -7],
  ["cannon", `ask="speed_at_time" ${LOB} at-time="2.7"`, Math.hypot(15, 7)],
  ["cannon", `ask="direction_at_time" ${LOB} at-time="2.9"`, -30.964],
  ["cannon", `ask="clearance" ${LOB} obstacles='[{"min": [45, 0], "max": [45, 11]}]'`, 4.55],
  ["cannon", `ask="impact_height" ${LOB} obstacles='[{"min": [45, 0], "max": [47, 30]}]'`, 15.55],
  ["cannon", `ask="range" ${LOB} obstacles='[{"min": [30, 0], "max": [90, 15.55]}]'`, 45],
];
