import { edition } from "../edition";
import { words } from "../words";

export function HelpTopics() {
  if (edition.HelpTopics) return <edition.HelpTopics />;
  return (
    <div class="prose">
      {words().help.topics.map(({ title, text }) => (
        <section key={title}>
          <h2>{title}</h2>
          <p>{text}</p>
        </section>
      ))}
    </div>
  );
}
