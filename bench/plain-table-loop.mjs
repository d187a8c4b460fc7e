/** The plain loop with a table look-up. It does not find which cells are off the table, which `fractal_tile` must. */
export function plainTableLoop({ target: [dx, dy], table, tolerance, max_iterations, view, width, height }) {
  const [distances, times] = [0, 1].map((column) => Float64Array.from(table.time_of_flight, (row) => row[column]));
  const last = distances.length - 1;
  const lookUp = (/** @type {number} */ distance) => {
    if (distance <= distances[0]) return times[0];
    if (distance >= distances[last]) return times[last];
    let row = 0;
    while (distances[row + 1] <= distance) row++;
    return (
      times[row] + ((times[row + 1] - times[row]) / (distances[row + 1] - distances[row])) * (distance - distances[row])
    );
  };
  const cells = new Float32Array(width * height).fill(Infinity);
  const first = lookUp(Math.sqrt(dx * dx + dy * dy));
  for (let row = 0; row < height; row++) {
    const vy = view.max[1] - ((row + 0.5) * (view.max[1] - view.min[1])) / height;
    for (let column = 0; column < width; column++) {
      const vx = view.min[0] + ((column + 0.5) * (view.max[0] - view.min[0])) / width;
      const settled = tolerance / Math.sqrt(vx * vx + vy * vy);
      for (let step = 1, time = first; step <= max_iterations; step++) {
        const x = dx - vx * time;
        const y = dy - vy * time;
        const next = lookUp(Math.sqrt(x * x + y * y));
        if (Math.abs(next - time) <= settled) {
          cells[row * width + column] = step;
          break;
        }
        time = next;
      }
    }
  }
  return cells;
}
