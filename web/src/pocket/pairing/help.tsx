export default function HelpTopics() {
  return null;
}
