// Where a graph's vertices go, in units of about one edge. The same graph always gets the same places.

import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from "d3-force";
import { hierarchy, tree } from "d3-hierarchy";

/** @import { Graph } from "../../../bridge.js" */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {{places: Map<number, Point>, rows: number, columns: number}} Layout */

const MOST_LEVELS = 9; // a deeper or a wider tree would be drawn too small in rows
const MOST_LEAVES = 12;
const MOST_LONE_IN_A_ROW = 8;
const EDGE = 40; // in the units of the simulation
const BORDER = 0.7; // room for loops and values

/** @type {WeakMap<Graph, Layout>} */
const layouts = new WeakMap();

/** @param {Graph} graph */
export function layoutOf(graph) {
  const layout = layouts.get(graph) ?? framed(placesOf(graph));
  layouts.set(graph, layout);
  return layout;
}

/** @param {Graph} graph @returns {Map<number, Point>} */
function placesOf(graph) {
  if (graph.root === undefined) return withLoneVertices(graph);
  const seen = new Set();
  const root = hierarchy(graph.root, (vertex) => {
    seen.add(vertex);
    const others = graph.edges.flatMap(([a, b]) => (a === vertex ? [b] : b === vertex ? [a] : []));
    return others.filter((other) => !seen.has(other));
  });
  /** @type {import("d3-hierarchy").TreeLayout<number>} */
  const tidy = tree();
  if (root.height < MOST_LEVELS && root.leaves().length <= MOST_LEAVES) {
    const nodes = tidy.nodeSize([1, 1.2]).separation(() => 1)(root);
    return new Map(nodes.descendants().map(({ data, x, y }) => [data, { x, y }]));
  }
  // The forces start from circles round the root, where no edges cross.
  const nodes = tidy.size([2 * Math.PI, EDGE * root.height])(root);
  /** @param {Point} polar */
  const point = ({ x, y }) => ({ x: y * Math.cos(x), y: y * Math.sin(x) });
  return byForces(graph, new Map(nodes.descendants().map((node) => [node.data, point(node)])));
}

/** They go in rows below the rest, where none can seem to lie on an edge. @param {Graph} graph */
function withLoneVertices(graph) {
  const ends = new Set(graph.edges.flatMap(([a, b, _weight]) => [a, b]));
  const places = byForces({ ...graph, vertices: [...ends] }, new Map());
  const top = Math.max(0, ...[...places.values()].map(({ y }) => y)) + 1;
  const lone = graph.vertices.filter((vertex) => !ends.has(vertex));
  const across = Math.min(lone.length, MOST_LONE_IN_A_ROW);
  for (const [at, vertex] of lone.entries())
    places.set(vertex, { x: (at % across) - (across - 1) / 2, y: top + Math.floor(at / across) });
  return places;
}

/** @param {Graph} graph @param {Map<number, Point>} starts */
function byForces({ vertices, edges }, starts) {
  // The simulation chooses a start in the place of NaN.
  const nodes = vertices.map((vertex) => starts.get(vertex) ?? { x: Number.NaN, y: Number.NaN });
  const links = edges
    .filter(([a, b]) => a !== b)
    .map(([a, b]) => ({ source: vertices.indexOf(a), target: vertices.indexOf(b) }));
  forceSimulation(nodes)
    .force("edges", forceLink(links).distance(1.3 * EDGE))
    .force("apart", forceManyBody().strength(-260))
    .force("overlap", forceCollide(EDGE / 2))
    .force("x", forceX())
    .force("y", forceY())
    .stop()
    .tick(300);
  return new Map(nodes.map(({ x, y }, at) => [vertices[at], { x: x / EDGE, y: y / EDGE }]));
}

/** Moves the places into a frame whose corner is at 0, 0. @param {Map<number, Point>} places */
function framed(places) {
  const points = [...places.values()];
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - BORDER, Math.min(...ys) - BORDER];
  for (const point of points) Object.assign(point, { x: point.x - left, y: point.y - top });
  return { places, rows: Math.max(...ys) + BORDER - top, columns: Math.max(...xs) + BORDER - left };
}
