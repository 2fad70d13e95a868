import type { Reasons } from "../wire";

/** The reasons that only a faulty program or a damaged record can cause. Their details would not help a player. */
export const programFaults = [
  "bad_daily_number",
  "bad_method",
  "bad_strength",
  "field_not_boolean",
  "field_not_integer",
  "field_not_object",
  "field_not_string",
  "field_wrong_type",
  "invalid",
  "no_route",
  "no_such_race",
  "not_an_object",
  "not_json",
  "only_pings",
  "out_of_order",
  "room_exists",
  "settings_missing",
  "unknown_command",
  "unknown_reaction",
] as const satisfies (keyof Reasons)[];
