/** What a host must know besides the address. */
import check from "icon:check-square-fill";
import { operatorKey } from "../../browser/operator";
import { Icon } from "../../pieces/picture";
import { words as commonWords } from "../../words";
import { HelpTopics } from "../help";
import { words } from "./words";

export function Steps({ of }: { of: readonly string[] }) {
  return (
    <ol class="host-steps">
      {of.map((step) => (
        <li key={step}>{step}</li>
      ))}
    </ol>
  );
}

/** A sketch of Windows' question, rightly answered. It is in English, as Windows usually is. */
function FirewallQuestion() {
  return (
    <figure class="host-sketch" aria-hidden="true">
      <div class="host-question" lang="en" dir="ltr">
        <b>Python</b>
        <span>
          <Icon of={check} /> Private networks
        </span>
        <span>
          <Icon of={check} /> Public networks
        </span>
        <b class="host-allow">Allow</b>
      </div>
      <figcaption class="faint">{words().firewall.sketch}</figcaption>
    </figure>
  );
}

export function Firewall() {
  const say = words().firewall;
  return (
    <section class="panel prose" data-testid="firewall">
      <h2>{say.title}</h2>
      <div class="host-firewall">
        <p>{say.text}</p>
        <FirewallQuestion />
      </div>
      <details class="prose">
        <summary>{say.mend}</summary>
        <Steps of={say.steps} />
        <p class="faint">{say.others}</p>
      </details>
    </section>
  );
}

export function Afterwards() {
  const { stop, lostSeat } = words();
  return (
    <div class="panel prose">
      {(operatorKey() ? [stop, lostSeat] : [stop]).map(({ title, text }) => (
        <section key={title}>
          <h2>{title}</h2>
          <p>{text}</p>
        </section>
      ))}
      <details>
        <summary>{commonWords().help.title}</summary>
        <HelpTopics />
      </details>
    </div>
  );
}
