import { useState } from "preact/hooks";
import { forgetPlayer } from "../api/session";
import { useAttempt } from "../api/useAttempt";
import { navigate } from "../browser/router";
import { useConfirm } from "../ui/useConfirm";
import type { Access, Device, Identity } from "../wire";
import { Item } from "./Item";
import { hasCredentials, signOutDevice, signOutOthers } from "./requests";
import { t } from "./sentences";

/** Where a player is signed in, with this device first. */
export function Devices(props: { player: Identity; access: Access; onChanged(): void }) {
  const { player, access } = props;
  const { attempt, problem } = useAttempt();
  const { confirm, dialog } = useConfirm();
  const [news, setNews] = useState("");
  const ask = (title: string, text: string, work: () => Promise<void>) =>
    confirm({ title, text, yes: t.signOut, onYes: () => attempt(work) });
  const report = (outcome: string) => {
    setNews(outcome);
    props.onChanged();
  };
  const askAboutThis = (device: Device) =>
    ask(t.signOutHere, t.signOutHereText, async () => {
      await signOutDevice(player, device.id);
      forgetPlayer();
      navigate("/sign-in");
    });
  const askAboutOne = (device: Device) =>
    ask(t.signOutQuestion(t.agent(device.agent)), t.signOutText, async () => {
      await signOutDevice(player, device.id);
      report(t.deviceSignedOut(t.agent(device.agent)));
    });
  const askAboutOthers = () =>
    ask(t.signOutOthersQuestion, t.signOutOthersText, async () => {
      await signOutOthers(player);
      report(t.othersSignedOut);
    });
  const current = access.devices.find((device) => device.current);
  const others = access.devices.filter((device) => !device.current);

  return (
    <section class="card" aria-label={t.devices}>
      <h2>{t.devices}</h2>
      <ul>
        {current && (
          // Without a way back in, signing out here could lose the player for good.
          <DeviceItem device={current} onSignOut={hasCredentials(access) ? askAboutThis : undefined} />
        )}
        {others.map((device) => (
          <DeviceItem key={device.id} device={device} onSignOut={askAboutOne} />
        ))}
      </ul>
      {/* It shows even with no others listed: a device that has not been seen for a long time may be unlisted. */}
      <button type="button" onClick={askAboutOthers}>
        {t.signOutOthers}
      </button>
      {problem}
      <p class="note" role="status">
        {news}
      </p>
      {dialog}
    </section>
  );
}

function DeviceItem({ device, onSignOut }: { device: Device; onSignOut?(device: Device): void }) {
  const { agent, current, seenAt } = device;
  const handheld = /^(iPhone|iPad|Android)$/.test(agent.system ?? "");
  return (
    <Item
      picture={handheld ? "phone" : "computer"}
      title={t.agent(agent)}
      detail={current ? t.thisDevice : t.lastSeen(seenAt)}
      active={current}
    >
      {onSignOut && (
        <button
          type="button"
          class="quiet"
          aria-label={t.signOutNamed(current ? t.thisDevice : t.agent(agent))}
          onClick={() => onSignOut(device)}
        >
          {t.signOut}
        </button>
      )}
    </Item>
  );
}
