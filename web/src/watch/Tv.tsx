import { useEffect, useState } from "preact/hooks";
import { linkTo } from "../browser/router";
import { Audience } from "../players/Audience";
import { Announcer } from "../race/Announcer";
import { roomScreen } from "../race/roomScreen";
import { useRoom } from "../race/useRoom";
import { pathTo } from "../room/address";
import { Notice } from "../site/Notices";
import { OnDemand } from "../site/OnDemand";
import { Shell } from "../site/Shell";
import type { Live } from "../wire";
import { OverlayPage, RoomOverlay } from "./Overlay";
import { t } from "./sentences";
import { useLive } from "./useLive";

const pollMs = 3000;
/** How long a result stays up, which is also the time that its players have to ask for a rematch. */
const lingerMs = 7000;

const playback = async () => (await import("../replay/Playback")).Playback;

/** The race to show: the best there is, kept until it has been off the list for a moment. */
function useFeatured(live?: Live): string | undefined {
  const [code, setCode] = useState<string>();
  const best = live?.races[0]?.code;
  const over = code !== undefined && !live?.races.some((race) => race.code === code);
  useEffect(() => {
    if (code === undefined) setCode(best);
  }, [code, best]);
  useEffect(() => {
    if (!over) return;
    const timer = setTimeout(() => setCode(undefined), lingerMs);
    return () => clearTimeout(timer);
  }, [over]);
  return code ?? best;
}

export function Tv({ overlay }: { overlay: boolean }) {
  const { live, failed } = useLive(pollMs);
  const code = useFeatured(live);
  const replay = live?.replay;
  if (overlay)
    return (
      <OverlayPage>
        {code ? <RoomOverlay key={code} code={code} /> : replay && <Rerun id={replay} bare />}
      </OverlayPage>
    );
  return (
    <Shell title={t.tv}>
      {code ? (
        <OnAir key={code} code={code} />
      ) : replay ? (
        <main class="rerun">
          <h1>{t.recentRace}</h1>
          <p class="note">{t.recentRaceText}</p>
          <Rerun id={replay} />
        </main>
      ) : live ? (
        <Notice sign={t.tv} title={t.nobodyRacing} text={t.nobodyRacingText}>
          <a class="button primary" {...linkTo("/")}>
            {t.findRace}
          </a>
        </Notice>
      ) : (
        failed && <Notice sign="…" title={t.unreachable} text={t.keepsTrying} />
      )}
    </Shell>
  );
}

function OnAir({ code }: { code: string }) {
  const room = useRoom({ code, watch: true });
  return (
    <>
      <p class="on-air">
        <span class="tag stakes counts">{room.status === "reconnecting" ? t.reconnecting : t.live}</span>
        <Audience count={room.state?.audience ?? 0} />
        <a {...linkTo(pathTo(room.address))}>{t.stayWithRoom}</a>
      </p>
      {roomScreen(room)}
      <Announcer state={room.state} />
    </>
  );
}

/** A replay, over and over. A newer one waits for it to end. */
function Rerun({ id, bare = false }: { id: string; bare?: boolean }) {
  const [showing, setShowing] = useState(id);
  return (
    <OnDemand load={playback} failed={<p class="problem">{t.replayFailed}</p>}>
      {(Playback) => <Playback key={showing} id={showing} bare={bare} onEnd={() => setShowing(id)} />}
    </OnDemand>
  );
}
