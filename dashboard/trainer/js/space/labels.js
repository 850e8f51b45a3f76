/** Names beside points that move, kept clear of the points and of each other. */

const TOGETHER = 14; // pixels, within which points share one label
const CLEAR = 24; // pixels, beyond which a label is in nobody's way
const CORNERS = [
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
];

/** @type {(a: number[], b: number[]) => number} */
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/**
 * Each label's text and middle: at the first corner of its point that is clear, or the clearest.
 * @type {(names: string[], pixels: number[][], avoided?: number[][], radius?: number) => {text: string, at: number[]}[]}
 */
export function placeLabels(names, pixels, avoided = [], radius = 0) {
  const [taken, labels] = [
    [...pixels, ...avoided],
    /** @type {{text: string, at: number[]}[]} */ ([]),
  ];
  const waiting = new Set(names.keys());
  for (const first of waiting) {
    const [x, y] = pixels[first];
    const group = [...waiting].filter((k) => distance(pixels[first], pixels[k]) < TOGETHER);
    for (const k of group) waiting.delete(k);
    const text = group.map((k) => names[k]).join(", ");
    const places = CORNERS.map(([dx, dy]) => [
      x + dx * (radius + 8 + 4 * text.length),
      y + dy * (radius + 10),
    ]);
    const room = places.map((at) => Math.min(CLEAR, ...taken.map((other) => distance(at, other))));
    const at = places[room.indexOf(Math.max(...room))];
    taken.push(at);
    labels.push({ text, at });
  }
  return labels;
}
