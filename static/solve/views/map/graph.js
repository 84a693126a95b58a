// A tree or a graph of the user's own problem, with its weights and its vertices' values.

import { _ } from "../../../messages.js";
import { layoutOf } from "./graph-layout.js";

/** @import { Graph } from "../../../bridge.js" */
/** @import { Point } from "./graph-layout.js" */
/** @import { Key, Painting } from "./painters.js" */
/** @import { Palette } from "./palette.js" */
/** @import { Scene } from "./scene.js" */

/** @param {Graph} graph @param {Palette} palette @returns {Painting} */
export function prepareGraph(graph, palette) {
  const { edges, values, mayBeDirected } = graph;
  const edge = mayBeDirected ? _("edge, pointing to the vertex written second") : _("edge");
  /** @type {Key[]} */
  const legend = [["line", palette.muted, edge]];
  if (values.length) legend.push(["patch", palette.heat[2], _("value of a vertex")]);
  const { places } = layoutOf(graph);
  // Edges with the same ends bend away from each other.
  const ends = edges.map(([a, b]) => [a, b].sort().join());
  const repeats = ends.map((each, at) => ({
    before: ends.slice(0, at).filter((other) => other === each).length,
    all: ends.filter((other) => other === each).length,
  }));

  /** @param {Scene} scene */
  function ground(scene) {
    const { context, scale } = scene;
    const radius = Math.max(8, Math.min(scale * 0.3, 18));
    /** @param {number} vertex */
    const centre = (vertex) => {
      const { x, y } = /** @type {Point} */ (places.get(vertex));
      return { x: scene.x(x), y: scene.y(y) };
    };
    Object.assign(context, {
      strokeStyle: palette.muted,
      fillStyle: palette.muted,
      lineWidth: 1.5,
    });
    const spots = edges.map(([a, b], at) => {
      const { before, all } = repeats[at];
      if (a === b) return [loop(context, centre(a), radius, before)];
      const bend = (before - (all - 1) / 2) * Math.sign(b - a) * 3 * radius;
      return curve(context, centre(a), centre(b), bend, mayBeDirected ? radius : 0);
    });
    const size = Math.max(10, radius * 0.8);
    scene.font(size);
    /** @type {(Point & {width: number})[]} */
    const taken = [];
    for (const [at, [, , weight]] of edges.entries()) {
      if (!weight) continue;
      const width = context.measureText(weight).width + size;
      /** @param {Point} spot */
      const isFree = ({ x, y }) =>
        taken.every(
          (other) =>
            Math.abs(x - other.x) > (width + other.width) / 2 || Math.abs(y - other.y) > size,
        );
      const spot = spots[at].find(isFree) ?? spots[at][0];
      taken.push({ ...spot, width });
      label(scene, weight, spot, size, palette.paper);
    }
    for (const [at, vertex] of graph.vertices.entries()) {
      const { x, y } = centre(vertex);
      context.beginPath();
      context.arc(x, y, radius, 0, 2 * Math.PI);
      context.fillStyle = palette.path;
      context.fill();
      scene.write(String(vertex), x, y, palette.onPath);
      const below = { x, y: y + radius + size * 0.6 };
      if (values.length) label(scene, values[at], below, size, palette.heat[2]);
    }
  }
  return { hasEnds: false, numbersFrom: 60, legend, ground };
}

/** The graph in words, for a screen reader. @param {Graph} graph */
export function describeGraph({ vertices, edges, values }) {
  return [
    ...edges.map(([start, end, weight]) =>
      weight
        ? _("Edge from {start} to {end}, with weight {weight}.", { start, end, weight })
        : _("Edge from {start} to {end}.", { start, end }),
    ),
    ...values.map((value, at) =>
      _("Vertex {vertex} has the value {value}.", { vertex: vertices[at], value }),
    ),
  ];
}

/**
 * Draws an edge, and gives the spots on it where a weight may go, the best first.
 * @param {CanvasRenderingContext2D} context @param {Point} from @param {Point} to
 * @param {number} bend @param {number} arrowAt how far its tip is from the end, or 0 for no arrow
 */
function curve(context, from, to, bend, arrowAt) {
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const control = {
    x: (from.x + to.x) / 2 - Math.sin(angle) * bend,
    y: (from.y + to.y) / 2 + Math.cos(angle) * bend,
  };
  context.beginPath();
  context.moveTo(from.x, from.y);
  context.quadraticCurveTo(control.x, control.y, to.x, to.y);
  context.stroke();
  if (arrowAt) {
    context.save();
    context.translate(to.x, to.y);
    context.rotate(Math.atan2(control.y - to.y, control.x - to.x));
    context.fill(new Path2D(`M${arrowAt} 0l8 -4v8z`)); // untranslated: a path
    context.restore();
  }
  return [0.5, 0.35, 0.65, 0.28, 0.72, 0.2, 0.8].map((t) => ({
    x: (1 - t) ** 2 * from.x + 2 * t * (1 - t) * control.x + t ** 2 * to.x,
    y: (1 - t) ** 2 * from.y + 2 * t * (1 - t) * control.y + t ** 2 * to.y,
  }));
}

/**
 * Draws a loop, and gives its far side.
 * @param {CanvasRenderingContext2D} context @param {Point} centre of its vertex
 * @param {number} radius of its vertex @param {number} before how many loops that has already
 */
function loop(context, { x, y }, radius, before) {
  const size = radius * (0.8 + before * 0.6);
  context.beginPath();
  context.arc(x, y - radius / 2 - size, size, 0, 2 * Math.PI);
  context.stroke();
  return { x, y: y - radius / 2 - 2 * size };
}

/** @param {Scene} scene @param {string} text @param {Point} at @param {number} size @param {string} ground */
function label(scene, text, { x, y }, size, ground) {
  const width = scene.context.measureText(text).width + 4;
  scene.context.fillStyle = ground;
  scene.context.fillRect(x - width / 2, y - size * 0.6, width, size * 1.2);
  scene.write(text, x, y, scene.palette.ink);
}
