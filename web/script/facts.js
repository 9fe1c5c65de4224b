// What the rules and the firmware say, as tools/website/markup.py wrote it into the page.

/**
 * @typedef {object} Facts
 * @property {string[][]} dice each die's faces
 * @property {Record<string, string>} groupOf by face
 * @property {Record<string, Record<string, {spaces: number, match: number, single: number}>>} ruleSets
 * @property {string} usualRules
 * @property {string[]} jailWords
 * @property {Record<string, string>} bots the English for each
 * @property {number} mostPlayers
 * @property {number[]} targets
 * @property {Record<string, number[] | undefined>} tunes hertz and ms, note after note
 * @property {Record<string, string>} languages each one's own name, by its code
 */

/** @type {Facts} */
export const facts = JSON.parse(document.getElementById("facts")?.textContent ?? "");
