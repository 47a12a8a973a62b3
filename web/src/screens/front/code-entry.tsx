import arrow from "icon:arrow-right-bold";
import { useState } from "preact/hooks";
import { go } from "../../browser/route";
import { readCode } from "../../browser/tables";
import { reasonOf } from "../../connection/refusal";
import { useTransport } from "../../connection/transport";
import { Icon } from "../../pieces/picture";
import { words } from "../../words";
import { sayRefusal } from "../../words/refusal";

export function CodeEntry() {
  const say = words().front;
  const transport = useTransport();
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState<string | null>(null);

  async function enter(event: Event) {
    event.preventDefault();
    const code = readCode(typed);
    if (!code) return setProblem("not_a_code");
    await transport.lookUp(code).then(
      () => go(`/t/${code}`),
      (error) => setProblem(reasonOf(error)),
    );
  }

  function type(text: string) {
    setTyped(text);
    setProblem(null);
  }

  return (
    <>
      <form class="code-entry" onSubmit={enter}>
        <input
          class="text-field"
          data-testid="code"
          dir="ltr"
          inputMode="numeric"
          autocomplete="off"
          aria-label={say.code}
          placeholder={say.code}
          value={typed}
          onInput={(event) => type(event.currentTarget.value)}
        />
        <button type="submit" class="button plain" aria-label={say.enter}>
          <Icon of={arrow} directed />
        </button>
      </form>
      {problem && (
        <p class="problem" role="alert">
          {sayRefusal(problem, { not_a_code: say.badCode })}
        </p>
      )}
    </>
  );
}
