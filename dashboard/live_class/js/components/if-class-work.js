/** What a page has only when a class has set it. */

import { useStorage } from "../../../ui/js/hooks.js";
import { kindOfPage, student } from "../student.js";

/** @param {Props} props */
export function IfClassWork({ children }) {
  useStorage(student);
  return kindOfPage() ? children : null;
}
