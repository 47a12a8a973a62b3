/** Sends a big file to the server. `fetch` cannot tell how far it has got, nor a slow link from a silent one. */
import { Refusal } from "./refusal";

/** With nothing sent for this long, the link is taken for dead. */
const SILENCE_MS = 60_000;
/** For what is still in the phone's buffers, and for the server to read the file. */
const ANSWER_MS = 300_000;

export function upload<Answer>(
  url: string,
  file: Blob,
  headers: Record<string, string>,
  sent?: (share: number) => void,
): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    let timer = 0;
    function giveUpAfter(ms: number) {
      clearTimeout(timer);
      timer = setTimeout(() => request.abort(), ms);
    }
    request.upload.onprogress = ({ loaded, total }) => {
      giveUpAfter(loaded < total ? SILENCE_MS : ANSWER_MS);
      sent?.(total ? loaded / total : 1);
    };
    request.onloadend = () => {
      clearTimeout(timer);
      const { status, response } = request;
      if (status === 200 && response) resolve(response);
      // A proxy refuses a big file in words of its own.
      else reject(new Refusal(response?.reason ?? (status === 413 ? "too_large" : "unreachable"), response ?? {}));
    };
    request.open("POST", url);
    request.responseType = "json";
    for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value);
    giveUpAfter(SILENCE_MS);
    request.send(file);
  });
}
