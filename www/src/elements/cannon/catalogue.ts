// Real objects and real worlds, by name.

/** Masses in kilograms and diameters in metres. A drag coefficient is a typical one, at the speeds of play. */
export const OBJECTS = {
  cannonball: { label: "Cannonball", mass: 5.4, diameter: 0.112, drag_coefficient: 0.47 },
  pumpkin: { label: "Pumpkin", mass: 5, diameter: 0.28, drag_coefficient: 0.6 },
  baseball: { label: "Baseball", mass: 0.145, diameter: 0.074, drag_coefficient: 0.35 },
  basketball: { label: "Basketball", mass: 0.62, diameter: 0.24, drag_coefficient: 0.54 },
  football: { label: "Football (soccer)", mass: 0.43, diameter: 0.22, drag_coefficient: 0.25 },
  golf_ball: { label: "Golf ball", mass: 0.046, diameter: 0.043, drag_coefficient: 0.25 },
  tennis_ball: { label: "Tennis ball", mass: 0.058, diameter: 0.067, drag_coefficient: 0.55 },
  table_tennis_ball: { label: "Table tennis ball", mass: 0.0027, diameter: 0.04, drag_coefficient: 0.45 },
} as const;

/** At the surface, or for Jupiter where the pressure is one bar. The figures are those of NASA's fact sheets. */
export const WORLDS = {
  earth: { label: "Earth", gravity: 9.8, air_density: 1.225 },
  moon: { label: "Moon", gravity: 1.62, air_density: 0 },
  mercury: { label: "Mercury", gravity: 3.7, air_density: 0 },
  venus: { label: "Venus", gravity: 8.87, air_density: 65 },
  mars: { label: "Mars", gravity: 3.71, air_density: 0.02 },
  jupiter: { label: "Jupiter", gravity: 24.79, air_density: 0.16 },
  pluto: { label: "Pluto", gravity: 0.62, air_density: 0 },
} as const;

export type ObjectName = keyof typeof OBJECTS;
export type WorldName = keyof typeof WORLDS;

/** For a menu. */
export function labelsOf<Name extends string>(things: Readonly<Record<Name, { label: string }>>): Record<Name, string> {
  const entries = Object.entries<{ label: string }>(things).map(([name, { label }]) => [name, label]);
  return Object.fromEntries(entries);
}
