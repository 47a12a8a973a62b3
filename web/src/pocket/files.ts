/** A file travels through a pipe in base64. */
import { Refusal } from "../connection/refusal";

export function inBase64(file: Blob, largest: number): Promise<string> {
  if (file.size > largest) return Promise.reject(new Refusal("too_large"));
  const reader = new FileReader();
  reader.readAsDataURL(file.slice(0, file.size, "application/octet-stream"));
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve((reader.result as string).split(",")[1] ?? "");
    reader.onerror = () => reject(new Refusal("unreadable_file"));
  });
}

export function fileOf(base64: string, name: string): File {
  const letters = atob(base64);
  const bytes = new Uint8Array(letters.length);
  // `Uint8Array.from` would hold the page up for seconds over a large family.
  for (let place = 0; place < bytes.length; place++) bytes[place] = letters.charCodeAt(place);
  return new File([bytes], name);
}
