import { classes } from "./classes";
import "./picture.css";

/** A coloured picture, as large as 1em unless it is styled. Without a label it is decoration. */
export function Picture(props: { of: string | undefined; label?: string; class?: string }) {
  return <img class={classes("picture", props.class)} src={props.of} alt={props.label ?? ""} draggable={false} />;
}

/**
 * For cards, which come by the dozen and change size. A browser lays out an `img` of a drawing anew for each size that
 * it paints. Here the drawing has one size, and is only scaled.
 */
export function ScaledPicture({ of }: { of: string | undefined }) {
  return (
    <svg class="picture" viewBox="0 0 32 32" aria-hidden="true">
      <image href={of} width="32" height="32" />
    </svg>
  );
}

/** A sign in the colour of the text. `directed` ones point the other way in Persian. */
export function Icon(props: { of: readonly string[]; directed?: boolean; class?: string }) {
  return (
    <svg class={classes("icon", props.directed && "directed", props.class)} viewBox="0 0 256 256" aria-hidden="true">
      {props.of.map((path) => (
        <path key={path} d={path} />
      ))}
    </svg>
  );
}
