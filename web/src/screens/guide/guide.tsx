/** /guide: the host's guide. Its text is docs/guide.md and docs/guide.fa.md. */
import { useLayoutEffect } from "preact/hooks";
import { allowTranslation } from "../../browser/translation";
import { catalogue } from "../../words/language";
import { Page } from "../page";
import "./guide.css";

const text = catalogue({ en: () => import("guide:guide.md"), fa: () => import("guide:guide.fa.md") });

/** The HTML is our own, and fixed when the client is built. */
const Prose = ({ html }: { html: string }) => <div class="prose" dangerouslySetInnerHTML={{ __html: html }} />;

export default function Guide() {
  const { title, introduction, sections } = text();
  useLayoutEffect(allowTranslation, []);
  return (
    <Page title={title} class="narrow stack host-guide">
      <div class="panel">
        <Prose html={introduction} />
      </div>
      {sections.map(({ heading, html }, index) => (
        <details key={index} class="panel" data-testid="way">
          <summary>
            <h2>{heading}</h2>
          </summary>
          <Prose html={html} />
        </details>
      ))}
    </Page>
  );
}
