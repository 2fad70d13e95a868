import { useState } from "preact/hooks";
import { useAttempt } from "../api/useAttempt";
import { linkTo } from "../browser/router";
import { NameTag } from "../players/NameTag";
import { fullName, namesakeTagger } from "../text/namesakes";
import { ConfirmedButton } from "../ui/ConfirmedButton";
import type { GroupProps } from "./props";
import { commandsFor } from "./requests";
import { t } from "./sentences";

export function Members({ group, you, reload }: GroupProps) {
  const { attempt, problem } = useAttempt();
  // Anyone can become a new guest, so only a new link is sure to keep a person out.
  const [renewToo, setRenewToo] = useState(true);
  const remove = async (player: string) => {
    const commands = commandsFor(group.id);
    if (renewToo) await commands.renewInvite();
    await commands.remove(player).finally(reload);
  };
  return (
    <section class="card" aria-label={t.membersTitle}>
      <h2>{t.membersTitle}</h2>
      {problem}
      <ul class="group-members">
        {group.members.map(namesakeTagger(group.members)).map((member) => (
          <li key={member.id}>
            <span class="who">
              <a {...linkTo(`/p/${member.id}`)}>
                <bdi translate={false}>{member.name}</bdi>
              </a>
              <NameTag of={member} />
              {member.id === you && <small>{t.you}</small>}
            </span>
            {member.id === group.owner && <span class="tag">{t.owner}</span>}
            {you === group.owner && member.id !== you && (
              <ConfirmedButton
                label={t.remove}
                spoken={t.removeNamed(fullName(member))}
                question={t.removeQuestion(fullName(member))}
                onConfirm={() => attempt(() => remove(member.id))}
              >
                {t.removeText}
                <label class="group-renew-too">
                  <input type="checkbox" checked={renewToo} onChange={() => setRenewToo(!renewToo)} />
                  {t.renewToo}
                </label>
              </ConfirmedButton>
            )}
          </li>
        ))}
      </ul>
      {you !== group.owner && <p class="note">{t.askOwner}</p>}
    </section>
  );
}
