import type { Signal } from "@preact/signals";
import { preferences } from "../browser/preferences";
import type { ButtonLook } from "../pieces/button";
import { Choice, Toggle } from "../pieces/fields";
import { toast } from "../pieces/notices";
import { Sheet } from "../pieces/sheet";
import { words } from "../words";
import { type Language, language, loadWords } from "../words/language";

const speak = (chosen: Language) => loadWords(chosen).catch(() => toast(words().refusals.unreachable));

export function LanguageButton({ tone = "quiet" }: Pick<ButtonLook, "tone">) {
  const other = language.value === "fa" ? "en" : "fa";
  return (
    <button
      type="button"
      class={`button ${tone} language-button`}
      lang={other}
      data-testid="language"
      onClick={() => speak(other)}
    >
      {words().otherLanguage}
    </button>
  );
}

export function bound<T>(preference: Signal<T>) {
  const onChange = (value: T) => {
    preference.value = value;
  };
  return { value: preference.value, onChange };
}

export function PreferencesSheet({ onClose }: { onClose(): void }) {
  const say = words().preferences;
  const themes = (["auto", "light", "dark"] as const).map((theme) => [theme, say.themes[theme]] as const);
  const muted = bound(preferences.muted);
  return (
    <Sheet title={say.title} onClose={onClose}>
      <div class="stack">
        <Choice<Language>
          label={say.language}
          among={[
            ["fa", "فارسی"],
            ["en", "English"],
          ]}
          value={language.value}
          onChange={speak}
        />
        <Choice label={say.theme} among={themes} {...bound(preferences.theme)} />
        <Toggle label={say.sound} value={!muted.value} onChange={(on) => muted.onChange(!on)} />
        <Toggle label={say.largeCards} {...bound(preferences.largeCards)} />
        <Toggle label={say.confirm} note={say.confirmNote} {...bound(preferences.confirm)} />
      </div>
    </Sheet>
  );
}
