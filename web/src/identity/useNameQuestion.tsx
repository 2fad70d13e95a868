import { useState } from "preact/hooks";
import { rename } from "../api/session";
import { useAttempt } from "../api/useAttempt";
import { answerPrompts } from "./requests";
import { SignInNote } from "./SignInNote";
import { t } from "./sentences";
import { usePrompts } from "./usePrompts";

/**
 * Asks a player who still has a made-up name for their own, on the screen before a race that is public. The
 * screen renders `question`, and starts the race through `answerThen`, so that the answer costs no race time.
 */
export function useNameQuestion(isPublic: boolean) {
  const outcome = usePrompts(isPublic);
  const [typed, setTyped] = useState<string>();
  const [answered, setAnswered] = useState(false);
  const { busy, attempt, problem } = useAttempt();
  const player = outcome?.prompts?.name && !answered ? outcome.player : undefined;

  /** `proceed` is given the new name, if there is one. It is not called if that name is refused. */
  const answerThen = (proceed: (newName?: string) => void) => {
    if (!player) return proceed();
    if (busy) return;
    void attempt(async () => {
      const wanted = typed?.trim();
      const renamed = wanted && wanted !== player.name ? await rename(player, wanted) : undefined;
      await answerPrompts(player, { nameChosen: true });
      setAnswered(true);
      proceed(renamed?.name);
    });
  };

  const question = player && (
    <div class="card name-question">
      <label class="field">
        <span>{t.chooseName}</span>
        <input
          value={typed ?? player.name}
          placeholder={player.name}
          autocomplete="nickname"
          enterkeyhint="done"
          spellcheck={false}
          onFocus={(event) => typed === undefined && event.currentTarget.select()}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      {problem}
      <p class="note">{t.nameIsMadeUp(<bdi>{player.name}</bdi>)}</p>
      <SignInNote newGuest />
    </div>
  );
  return { loading: !outcome, question, answerThen };
}
