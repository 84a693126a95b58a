// Sentences for the user, kept as data until a view puts them into words. This mirrors
// py/gridwalk/messages, whose messages arrive here in the same shape.

/**
 * @typedef {object} Message
 * @property {string} id the English sentence
 * @property {Record<string, string | number | Message>} values
 * @property {string} plural the English sentence for when `values.count` is not 1, if it differs
 */

/** A message, or text that is the same in every language. @typedef {Message | string} Words */

/**
 * Each English sentence's translation, or all its plural forms.
 * @typedef {Record<string, string[]>} Translation
 */

/** @type {Intl.LDMLPluralRule[]} */
const PLURAL_CATEGORIES = ["zero", "one", "two", "few", "many", "other"];
const PLACEHOLDER = /\{\{|\}\}|\{(\w+)(?::([^}]*))?\}/g;

export let language = "en";
/** The same with the visitor's region, which decides how numbers and dates are written. */
export let locale = "en";
/** @type {Translation | null} */
let translation = null;

/** @param {string} code @param {Translation | null} translated null for English */
export function speak(code, translated, regional = code) {
  [language, translation, locale] = [code, translated, regional];
}

/** @param {string} sentence @param {Message["values"]} values @returns {Message} */
export function _(sentence, values = {}) {
  return { id: sentence, values, plural: "" };
}

/**
 * A sentence whose form depends on a number, which it knows as {count}.
 * @param {string} one @param {string} many @param {number} count @param {Message["values"]} values
 * @returns {Message}
 */
export function ngettext(one, many, count, values = {}) {
  return { id: one, values: { ...values, count }, plural: many };
}

/** In the current language, or else in English. @param {Words} words @returns {string} */
export function say(words) {
  if (typeof words === "string") return words;
  return sentenceOf(words).replace(PLACEHOLDER, (match, name, format = "") => {
    if (!name) return match[0];
    const value = words.values[name];
    if (typeof value === "object") return say(value);
    return typeof value === "string" ? value : numeral(value, format);
  });
}

/** @param {Message} message */
function sentenceOf({ id, values, plural }) {
  const count = Number(values.count);
  if (!translation || !Object.hasOwn(translation, id)) return plural && count !== 1 ? plural : id;
  const forms = translation[id];
  return plural ? forms[Math.min(pluralForm(count), forms.length - 1)] : forms[0];
}

/**
 * A .po file lists plural forms in the order of Unicode's categories. It may leave out the last
 * few, such as one for fractions, and then its last form serves for them.
 * @param {number} count
 */
function pluralForm(count) {
  const rules = new Intl.PluralRules(language);
  const used = rules.resolvedOptions().pluralCategories;
  return PLURAL_CATEGORIES.filter((each) => used.includes(each)).indexOf(rules.select(count));
}

/** @param {number} value @param {string} format Python's: `,` groups, and `.2f` fixes decimals */
function numeral(value, format) {
  const decimals = format.match(/\.(\d+)f/)?.[1];
  return value.toLocaleString(locale, {
    useGrouping: format.includes(","),
    minimumFractionDigits: Number(decimals ?? 0),
    maximumFractionDigits: Number(decimals ?? 6),
  });
}

/** An error to throw, whose cause the user will read. @param {Message} words */
export function explained(words) {
  return Object.assign(new Error(say(words)), { words });
}

/** Our own message, or else the browser's or Python's words. @param {unknown} error @returns {Words} */
export function reasonOf(error) {
  if (!(error instanceof Error)) return String(error);
  return "words" in error ? /** @type {Message} */ (error.words) : error.message;
}

/** What to say when an action of the user's ends in an error. @param {unknown} error */
export const thatFailed = (error) => _("That failed: {why}.", { why: reasonOf(error) });
