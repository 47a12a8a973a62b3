/** Copies all of a field's text, and says whether that worked. Plain HTTP has no clipboard API. */
export function copyFrom(field: HTMLInputElement | HTMLTextAreaElement | null): boolean {
  field?.focus();
  field?.setSelectionRange(0, field.value.length);
  return document.execCommand("copy");
}
