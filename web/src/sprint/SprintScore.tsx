import type { RoomProps } from "../room/props";
import { t } from "./sentences";

/** The viewer's score beside their clock. It follows their own acks, which come before the lanes. */
export function SprintScore({ room }: RoomProps) {
  const score = room.leg?.index ?? 0;
  return (
    <p class="sprint-score" role="status">
      <b key={score} translate={false}>
        {score}
      </b>{" "}
      <small>{t.solved}</small>
    </p>
  );
}
