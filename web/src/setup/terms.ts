import { duration } from "../text/format";
import type { Settings, State } from "../wire";

export function hintTerms(seconds: number): string {
  return seconds ? `hints +${duration(seconds)}` : "no hints";
}

export function hintRule({ hints, settings }: State): string {
  const { hintSeconds } = settings;
  const racing = hintSeconds ? `each one adds ${duration(hintSeconds)} to your time` : "they are off";
  if (hints === "free") return `Hints are free while you play alone. In a race ${racing}.`;
  return hintSeconds ? `Each hint adds ${duration(hintSeconds)} to your time.` : "Hints are off.";
}

export function extras({ bestOf, listed }: Settings): string {
  return `${bestOf ? ` · best of ${bestOf}` : ""}${listed ? " · listed publicly" : ""}`;
}

export function terms(settings: Settings): string {
  const boards = settings.hideBoards ? "no boards" : "live boards";
  return `${duration(settings.limitSeconds)} · ${boards} for spectators${extras(settings)}`;
}
