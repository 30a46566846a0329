// Translates the names of settings, choices and documents. One with no translation gets its key.

import { t } from "./core.js";

function readable(key) {
  const words = key.replace(/[._-]/g, " ");
  return words[0].toUpperCase() + words.slice(1);
}

export const labelOf = (key) => t(`label.${key}`, {}, readable(key.replace(/^\w+\./, "")));
export const helpOf = ({ key, about }) => t(`about.${key}`, {}, about);
export const choiceName = (value) => t(`choice.${value}`, {}, value);
/** Return the label of a setting's choice. A setting can have its own label for a common value. */
export const choiceNameIn = (key, value) => t(`choice.${key}.${value}`, {}, choiceName(value));
export const sectionName = (name) => t(`section.${name}`, {}, readable(name));
export const partName = (name) => t(`part.${name}`, {}, readable(name));
/** Return the name under which a document is listed. A pack's documents keep their numbers. */
export function documentName({ name, title }) {
  const [, number, side] = name.match(/^(\d+)-.*?(?:-(fronts|backs))?$/) ?? [];
  if (!number) return t(`document.${name}`, {}, title);
  return `${Number(number)}. ${side ? t(`document.${side}`, { title }) : title}`;
}
