import { useLayoutEffect } from "preact/hooks";
import "./scale.css";

/** While the big screen is shown, everything on the page grows in step with the screen. */
export function useBigScale(): void {
  useLayoutEffect(() => {
    const { classList } = document.documentElement;
    classList.add("big-scale");
    return () => classList.remove("big-scale");
  }, []);
}
