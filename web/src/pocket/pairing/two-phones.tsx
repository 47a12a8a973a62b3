import camera from "icon:camera-fill";
import qr from "icon:qr-code-fill";

function Phone({ x, icon, isMine }: { x: number; icon: readonly string[]; isMine: boolean }) {
  return (
    <g class={isMine ? "mine" : "theirs"} transform={`translate(${x} 2)`}>
      <rect width="32" height="56" rx="6" />
      <g transform="translate(3 15) scale(0.1)">
        {icon.map((path) => (
          <path key={path} d={path} />
        ))}
      </g>
    </g>
  );
}

/** One phone's camera looks at the other's code. This phone is the coloured one. */
export function TwoPhones({ doing }: { doing: "showing" | "scanning" }) {
  return (
    <svg class="pairing-phones" viewBox="0 0 92 60" aria-hidden="true">
      <path class="beam" d="M58 30 34 12v36z" />
      <Phone x={2} icon={qr} isMine={doing === "showing"} />
      <Phone x={58} icon={camera} isMine={doing === "scanning"} />
    </svg>
  );
}
