import { useEffect } from "preact/hooks";
import { linkTo } from "../browser/router";
import { useWakeLock } from "../browser/useWakeLock";
import { Audience } from "../players/Audience";
import { Announcer } from "../race/Announcer";
import { roomScreen } from "../race/roomScreen";
import { useRoom } from "../race/useRoom";
import { watchPath } from "../room/address";
import { Notice } from "../site/Notices";
import { Shell } from "../site/Shell";
import { RoomOverlay } from "./Overlay";
import { OverlayOffer } from "./OverlayDialog";
import { OverlayPage } from "./OverlayPage";
import { type OverlayOptions, readOverlayOptions } from "./overlayOptions";
import { RatedRaces } from "./RatedRaces";
import { Rerun, RerunOverlay } from "./Rerun";
import { t } from "./sentences";
import { type Schedule, useSchedule } from "./useSchedule";

export function Tv({ overlay }: { overlay: boolean }) {
  if (!overlay) return <TvPage />;
  const options = readOverlayOptions();
  return (
    <OverlayPage options={options}>
      <TvOverlay options={options} />
    </OverlayPage>
  );
}

function TvPage() {
  const schedule = useSchedule();
  const { programme, showing, live } = schedule;
  useWakeLock(programme !== undefined);
  const code = programme?.type === "live" ? programme.code : undefined;
  return (
    <Shell title={t.tv}>
      <section class="on-air" aria-label={t.onAir}>
        {programme?.type === "replay" && <span class="tag rerun-tag">{t.replay}</span>}
        {code && <LiveLabel code={code} schedule={schedule} />}
        <RatedRaces races={live?.races.filter((race) => race.code !== code) ?? []} />
        <OverlayOffer path="/tv" preview={(options) => <TvOverlay options={options} />} />
      </section>
      {code && <LiveRoom key={showing} code={code} schedule={schedule} />}
      {programme?.type === "replay" && <Rerun key={showing} id={programme.id} schedule={schedule} />}
      {!programme && <OffAir schedule={schedule} />}
    </Shell>
  );
}

function LiveLabel({ code, schedule }: { code: string; schedule: Schedule }) {
  const race = schedule.live?.races.find((listed) => listed.code === code);
  return (
    <>
      <span class="tag stakes counts">{schedule.failed ? t.reconnecting : t.live}</span>
      <Audience count={race?.audience ?? 0} />
      <a {...linkTo(watchPath(code))}>{t.stayWithRoom}</a>
    </>
  );
}

function OffAir({ schedule: { live, failed } }: { schedule: Schedule }) {
  if (!live) return failed ? <Notice sign="…" title={t.unreachable} text={t.keepsTrying} /> : null;
  return (
    <Notice sign={t.tv} title={t.nobodyRacing} text={t.nobodyRacingText}>
      <a class="button primary" {...linkTo("/")}>
        {t.findRace}
      </a>
    </Notice>
  );
}

/** Watches a room. A race whose boards were seen live counts as aired, so its replay does not follow at once. */
function useRoomOnAir(code: string, schedule: Schedule) {
  const room = useRoom({ code, watch: true });
  const replay = room.state?.counts ? undefined : room.state?.replay;
  const hidden = room.state?.settings.hideBoards;
  useEffect(() => {
    if (replay && !hidden) schedule.markAired(replay);
  }, [replay]);
  return room;
}

function LiveRoom({ code, schedule }: { code: string; schedule: Schedule }) {
  const room = useRoomOnAir(code, schedule);
  return (
    <>
      {roomScreen(room)}
      <Announcer state={room.state} />
    </>
  );
}

function TvOverlay({ options }: { options: OverlayOptions }) {
  const schedule = useSchedule();
  const { programme, showing } = schedule;
  if (!programme) return null;
  if (programme.type === "replay")
    return <RerunOverlay key={showing} id={programme.id} schedule={schedule} options={options} />;
  return <LiveOverlay key={showing} code={programme.code} schedule={schedule} options={options} />;
}

function LiveOverlay(props: { code: string; schedule: Schedule; options: OverlayOptions }) {
  return <RoomOverlay room={useRoomOnAir(props.code, props.schedule)} options={props.options} />;
}
