import { EventLink } from "../heat/EventLink";
import { HeatEnd } from "../heat/HeatEnd";
import { HeatFrame } from "../heat/HeatFrame";
import { HeatHeadline } from "../heat/HeatHeadline";
import { HeatRivals } from "../heat/HeatRivals";
import { HeatLineup, HeatStart } from "../heat/HeatStart";
import { HeatWait } from "../heat/HeatWait";
import { defaults } from "./defaults";
import type { Mode } from "./mode";
import { heatSentences as t } from "./sentences";

/** One room of an event's round. The event seats its players, starts it and ends it. */
export const heat: Mode = {
  ...defaults,
  callsBack: false, // the event does the calling
  keepsScore: false,
  decidesWinner: false,
  costOfGivingUp: () => t.costOfGivingUp,
  whyBoardsHidden: () => t.boardsHidden,
  describePastRace: () => t.eventRound,
  describeReplay: ({ event }) => (event ? t.numberedRound(event.round) : t.eventRound),
  Frame: HeatFrame,
  Start: HeatStart,
  Lineup: HeatLineup,
  Rivals: HeatRivals,
  Headline: HeatHeadline,
  DuringRace: HeatWait,
  AboveResults: HeatEnd,
  ReplayLink: EventLink,
};
