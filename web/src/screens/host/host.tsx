/** The page that `dorehami serve --open` opens on the host's own computer: how the phones get here. */
import { useEffect, useState } from "preact/hooks";
import { takeOperatorKey } from "../../browser/operator";
import { linkTo } from "../../browser/route";
import { Button } from "../../pieces/button";
import { words as commonWords } from "../../words";
import { Page, Waiting } from "../page";
import { QrCode } from "../table/invite";
import { useAddresses } from "./addresses";
import { Afterwards, Firewall, Steps } from "./advice";
import { words } from "./words";
import "./host.css";

function PlayHere() {
  return (
    <a class="button main" data-testid="play-here" {...linkTo("/")}>
      {words().playHere}
    </a>
  );
}

function Running({ addresses }: { addresses: readonly string[] }) {
  const [chosen, choose] = useState("");
  const index = Math.max(addresses.indexOf(chosen), 0);
  const address = addresses[index] ?? "";
  return (
    <div class="host-running">
      <div class="host-code">
        <QrCode link={address} />
        <p dir="ltr" data-testid="address">
          {address}
        </p>
      </div>
      <div class="stack">
        <h2>{words().running}</h2>
        <Steps of={words().steps} />
        <div class="row">
          <PlayHere />
          {addresses.length > 1 && (
            <Button testId="other-address" onClick={() => choose(addresses[(index + 1) % addresses.length] ?? "")}>
              {commonWords().lobby.otherAddress}
            </Button>
          )}
        </div>
      </div>
    </div>
  );
}

function Unreachable({ because }: { because: "noNetwork" | "stopped" }) {
  const { title, steps } = words()[because];
  return (
    <div class="stack host-unreachable" role="status" data-testid={because === "stopped" ? "stopped" : "no-network"}>
      <h2>{title}</h2>
      <Steps of={steps} />
      {because === "noNetwork" && (
        <div class="row">
          <PlayHere />
        </div>
      )}
    </div>
  );
}

/** A browser may load the link of a new start into the tab that it has, which changes only the hash. */
function useOperatorKey(): void {
  useState(takeOperatorKey);
  useEffect(() => {
    addEventListener("hashchange", takeOperatorKey);
    return () => removeEventListener("hashchange", takeOperatorKey);
  }, []);
}

export default function Host() {
  useOperatorKey();
  const addresses = useAddresses();
  if (addresses === "unknown") return <Waiting />;
  return (
    <Page title={words().title} class="stack host">
      <div class="carpet host-carpet">
        {addresses === "stopped" ? (
          <Unreachable because="stopped" />
        ) : addresses.length ? (
          <Running addresses={addresses} />
        ) : (
          <Unreachable because="noNetwork" />
        )}
      </div>
      {addresses !== "stopped" && (
        <div class="host-advice">
          <Firewall />
          <Afterwards />
        </div>
      )}
    </Page>
  );
}
