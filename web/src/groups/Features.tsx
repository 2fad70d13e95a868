import { Icon } from "../ui/Icon";
import { t } from "./sentences";

const icons = ["cup", "crown", "flag", "eye"] as const;

/** What a group is for, to someone who is in none yet. */
export function Features() {
  return (
    <ul class="group-features">
      {icons.map((icon) => (
        <li key={icon}>
          <Icon name={icon} />
          {t.features[icon]}
        </li>
      ))}
    </ul>
  );
}
