import { useAttempt } from "../api/useAttempt";
import { linkTo, navigate } from "../browser/router";
import { fullName } from "../text/namesakes";
import { ConfirmedButton } from "../ui/ConfirmedButton";
import { groupsPath } from "./address";
import { OneLineForm } from "./OneLineForm";
import type { GroupProps } from "./props";
import { commandsFor } from "./requests";
import { t } from "./sentences";

/** Leaving a group and, for its owner, renaming and deleting it. */
export function Manage({ group, you, reload }: GroupProps) {
  const { attempt, problem } = useAttempt();
  const commands = commandsFor(group.id);
  const owns = you === group.owner;
  const exitBy = (command: () => Promise<void>) =>
    attempt(async () => {
      await command();
      navigate(groupsPath, { replace: true });
    });
  const costOfLeaving = () => {
    const successor = group.members[1];
    if (!successor) return t.leaveAsLast;
    return owns ? t.leaveAsOwner(<bdi>{fullName(successor)}</bdi>) : t.leaveAsMember;
  };
  return (
    <section class="card" aria-label={t.thisGroup}>
      <h2>{t.thisGroup}</h2>
      {owns && (
        <OneLineForm
          label={t.groupName}
          initial={group.name}
          submit={t.rename}
          done={t.renamed}
          onSubmit={(name) => commands.rename(name).then(reload)}
        />
      )}
      <div class="row even">
        <ConfirmedButton label={t.leave} question={t.leaveQuestion} onConfirm={() => exitBy(commands.leave)}>
          {costOfLeaving()}
        </ConfirmedButton>
        {owns && (
          <ConfirmedButton
            label={t.delete}
            question={t.deleteQuestion}
            onConfirm={() => exitBy(commands.delete)}
          >
            {t.deleteText}
          </ConfirmedButton>
        )}
      </div>
      {problem}
      <p class="note">
        {t.membersOnly} <a {...linkTo(groupsPath)}>{t.allYourGroups}</a>
      </p>
    </section>
  );
}
