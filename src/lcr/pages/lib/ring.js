// Where the seats go. Seen from above, each player's left is the next seat clockwise.
import { range } from "./ui.js";

// Sizes in em, as big-screen.css draws them. A seat's includes the gap round it.
const ROOMY = { width: 8.6, height: 7, corner: 0.85 };
const CROWDED = { width: 8.4, height: 4.3, corner: 0.45 };
const CENTRE = { width: 48, height: 22 };
const CROWD = 17; // seats
const STEPS = 60; // in each corner

/** @typedef {{x: number, y: number}} Point measured from the middle of the table */

/**
 * The largest seats that fit round a table of this size, and what that leaves for its centre.
 * @param {number} seats @param {number} width @param {number} height
 */
export function layOut(seats, width, height) {
  const crowded = seats >= CROWD;
  const seat = crowded ? CROWDED : ROOMY;
  for (let em = Math.min(height / 34, width / 60); ; em *= 0.98) {
    const box = { x: seat.width * em, y: seat.height * em };
    const half = { x: (width - box.x) / 2, y: (height - box.y) / 2 };
    const radius = Math.min(half.x, half.y) * seat.corner;
    const places = spread(seats, outline(half, radius), box);
    const tight = places.slice(1).some((place, at) => apart(place, places[at], box) < 1);
    if (tight && em > 4) continue;
    return {
      em,
      crowded,
      radius,
      felt: { width: 2 * half.x, height: 2 * half.y },
      centreEm: Math.min(
        (width - 2.3 * box.x) / CENTRE.width,
        (height - 2.1 * box.y) / CENTRE.height,
      ),
      places,
    };
  }
}

/** A rounded rectangle, clockwise from the middle of its bottom. @param {Point} half @param {number} radius */
function outline(half, radius) {
  const corners = [
    [-1, 1],
    [-1, -1],
    [1, -1],
    [1, 1],
  ].flatMap(([right, down], corner) =>
    range(STEPS + 1).map((step) => {
      const angle = ((corner + 1 + step / STEPS) * Math.PI) / 2;
      return {
        x: right * (half.x - radius) + radius * Math.cos(angle),
        y: down * (half.y - radius) + radius * Math.sin(angle),
      };
    }),
  );
  return [{ x: 0, y: half.y }, ...corners, { x: 0, y: half.y }];
}

/** A distance counted in seats: below 1, two would overlap. @param {Point} a @param {Point} b @param {Point} box */
const apart = (a, b, box) => Math.max(Math.abs(a.x - b.x) / box.x, Math.abs(a.y - b.y) / box.y);

/** Places evenly apart along a path. @param {number} seats @param {Point[]} path @param {Point} box */
function spread(seats, path, box) {
  const marks = [0];
  for (const [at, to] of path.slice(1).entries()) marks.push(marks[at] + apart(to, path[at], box));
  return range(seats).map((seat) => {
    const distance = (seat * marks[marks.length - 1]) / seats;
    const next = marks.findIndex((mark) => mark > distance);
    const [from, to] = [path[next - 1], path[next]];
    const share = (distance - marks[next - 1]) / (marks[next] - marks[next - 1]);
    return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  });
}
