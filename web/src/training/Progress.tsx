import { Costs } from "./Costs";
import { Times } from "./Times";

/** The part of a player's own profile that is about getting better. */
export function Progress() {
  return (
    <div class="own-progress">
      <Times />
      <Costs />
    </div>
  );
}
