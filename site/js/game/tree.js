/**
 * A tree of moves. A node's first child is its main line, and the rest are variations. Nothing here
 * recurses, since a line may be thousands of moves long.
 */

/** @import { Annotation, Nodes } from "../lib/types.js" */

/** @typedef {{move: string, parent?: Node, children: Node[]} & Annotation} Node */

/** @param {Nodes} [nodes] */
export function treeOf(nodes = [{}]) {
  /** @type {Node[]} */
  const made = [];
  for (const { parent = -1, move = "", comment, mark } of nodes) {
    const node = { move, parent: made[parent], children: [], comment, mark };
    made[parent]?.children.push(node);
    made.push(node);
  }
  return made[0];
}

/** @param {Node} root @returns {Nodes} */
export function nodesOf(root) {
  /** @type {Nodes} */
  const nodes = [];
  /** @type {[Node, number | undefined][]} */
  const waiting = [[root, undefined]];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const [{ move, comment, mark, children }, parent] = next;
    for (const child of [...children].reverse()) waiting.push([child, nodes.length]);
    const notes = { ...(comment && { comment }), ...(mark && { mark }) };
    nodes.push(parent === undefined ? notes : { parent, move, ...notes });
  }
  return nodes;
}

/** Return the nodes after this one, following each first child. @param {Node} node */
export function mainline(node) {
  const line = [];
  for (let [next] = node.children; next; [next] = next.children) line.push(next);
  return line;
}

/** Return the nodes from the root to this one. @param {Node} node */
export function pathTo(node) {
  const path = [node];
  for (let { parent } = node; parent; { parent } = parent) path.push(parent);
  return path.reverse();
}

/** Make the line from the root to this node the main line. @param {Node} last */
export function promote(last) {
  for (const node of pathTo(last)) {
    if (node.parent) node.parent.children = [node, ...siblingsOf(node)];
  }
}

/** Remove a node and all that follows it. @param {Node} node */
export function remove(node) {
  if (node.parent) node.parent.children = siblingsOf(node);
}

/** @param {Node} node */
export const siblingsOf = (node) => node.parent?.children.filter((one) => one !== node) ?? [];
