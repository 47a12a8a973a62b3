/** A link as a QR code and as text. */
import copy from "icon:copy-fill";
import share from "icon:share-network-fill";
import { useRef, useState } from "preact/hooks";
import { copyFrom } from "../../browser/copying";
import { root } from "../../browser/site";
import { useTransport } from "../../connection/transport";
import { edition, type InviteProps } from "../../edition";
import { Button } from "../../pieces/button";
import { toast } from "../../pieces/notices";
import { words } from "../../words";
import { spell } from "../../words/grammar";
import { useFetched } from "../fetched";
import { HelpButton } from "../help";
import "./invite.css";

function useLink(path: string) {
  const transport = useTransport();
  const { value: addresses, failure } = useFetched(() => transport.addresses(), null);
  const [tries, setTries] = useState(0);
  const base = addresses?.[tries % addresses.length] ?? root.href;
  return {
    link: addresses || failure ? base.replace(/\/$/, "") + path : "",
    onlyHere: addresses?.length === 0,
    next: addresses && addresses.length > 1 ? () => setTries(tries + 1) : undefined,
  };
}

export function QrCode({ link }: { link: string }) {
  const transport = useTransport();
  const svg = useFetched(async () => link && transport.qrCode(link), link).value;
  return (
    <div class="qr">
      {svg && <img src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt={words().lobby.qr} data-testid="qr" />}
    </div>
  );
}

/** In threes, as it is said aloud. */
export function TableCode({ code }: { code: string }) {
  return (
    <p class="table-code">
      <span>{words().front.code}</span>
      <b dir="ltr" data-testid="table-code">
        {(spell(code).match(/.{1,3}/g) ?? []).map((group, index) => (
          <span key={index}>{group}</span>
        ))}
      </b>
    </p>
  );
}

interface LinkProps {
  path: string;
  code?: string;
  note: string;
  /** Nobody taps the big screen. */
  bare?: boolean;
}

export function Invite({ path, code, note, bare }: LinkProps) {
  const say = words().lobby;
  const { link, onlyHere, next } = useLink(path);
  const field = useRef<HTMLInputElement>(null);
  const copyLink = () => toast(copyFrom(field.current) ? say.copied : say.copyByHand);

  return (
    <div class="invite">
      <QrCode link={link} />
      <div class="invite-words">
        {code && <TableCode code={code} />}
        <p class="faint">{note}</p>
        {bare && (
          <p class="invite-address" dir="ltr">
            {link.replace(path, "")}
          </p>
        )}
      </div>
      {onlyHere && <p class="problem">{say.onlyHere}</p>}
      {!bare && (
        <div class="invite-link">
          <input
            ref={field}
            class="text-field"
            dir="ltr"
            readOnly
            aria-label={say.link}
            data-testid="link"
            value={link}
          />
          <Button icon={copy} label={say.copy} testId="copy" onClick={copyLink} />
          {"share" in navigator && (
            <Button
              icon={share}
              label={say.share}
              onClick={() => navigator.share({ url: link }).catch(() => undefined)}
            />
          )}
        </div>
      )}
      {!bare && (
        <div class="row invite-help">
          {next && (
            <Button tone="quiet" onClick={next}>
              {say.otherAddress}
            </Button>
          )}
          <HelpButton />
        </div>
      )}
    </div>
  );
}

/** The table's code and where to type it, in two lines. */
export function CodeAndAddress({ code }: { code: string }) {
  const { link } = useLink("");
  return (
    <>
      <TableCode code={code} />
      <p class="invite-address" dir="ltr">
        {link}
      </p>
    </>
  );
}

export function TableInvite(props: InviteProps) {
  const { code, ticket, bare } = props;
  if (edition.Invite) return <edition.Invite {...props} />;
  if (ticket) return <Invite path={`/t/${code}#ticket=${ticket}`} note={words().member.scanTicket} />;
  return <Invite path={`/t/${code}`} code={code} note={words().lobby.scan} bare={bare} />;
}
