import { type FunctionComponent, h } from "preact";
import { useMemo } from "preact/hooks";

/**
 * A component that is rendered again only when a prop or its own state changes, since Preact skips an
 * element that it has already seen. The one in preact/compat would also change how every event is named.
 */
export function memo<P extends object>(view: FunctionComponent<P>): FunctionComponent<P> {
  return (props) => useMemo(() => h(view, props), Object.entries(props).flat());
}
