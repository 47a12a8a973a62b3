import { qrSvg } from "./qr-picture";
import { words } from "./words";
import "./pairing.css";

export function QrPicture({ text, testId }: { text: string; testId: string }) {
  return (
    <div class="pairing-square">
      <img src={`data:image/svg+xml,${encodeURIComponent(qrSvg(text))}`} alt={words().qr} data-testid={testId} />
    </div>
  );
}
