// The protocol calls two things a bot: a seat that the server plays from a script, and a program that has
// declared itself one. A program connects, and has a profile, as a person does.

/** Whether a player has declared that they are a bot. The declaration is part of their id. */
export function isProgram({ id }: { id?: string }): boolean {
  return !!id?.startsWith("program-");
}

/** Whether the server plays a seat, as its own bot or as a ghost. */
export function isScripted(player: { id: string; bot: boolean }): boolean {
  return player.bot && !isProgram(player);
}
