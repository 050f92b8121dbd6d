// What every game provides, and the options that several share.

/** @typedef {Record<string, string>} Params The options, the seed or the board, as the address holds them. */

/**
 * @typedef {object} Option
 * @property {string} name
 * @property {string} label
 * @property {string[][]} [choices] pairs of a value and its words; with none, the option is free text
 * @property {string} [initial]
 * @property {(params: Params) => boolean} [when] whether it applies
 * @property {boolean} [keepsBoard] whether it also bears on a pasted board
 */

/**
 * @typedef {object} Game
 * @property {string} name
 * @property {string} title
 * @property {Option[]} options
 * @property {Option[]} [pasteOptions]
 * @property {string} example a board, to show what may be pasted
 * @property {string[]} help
 * @property {(match: import("../match.js").Match) => Promise<void>} start
 */

/** @param {...string} values */
export const named = (...values) => values.map((value) => [value, value[0].toUpperCase() + value.slice(1).replaceAll("_", " ")]);

/** @param {...number} sides */
export const squares = (...sides) => sides.map((side) => [String(side), `${side}×${side}`]);

/** @type {Option} */
export const difficulty = { name: "difficulty", label: "Difficulty", choices: named("easy", "medium", "hard", "expert"), initial: "medium" };
