import { SignInPage } from "../identity/SignInPage";
import { kindNamed, kinds } from "../kinds";
import { MissingPage } from "../site/Notices";
import { Claim } from "./Claim";
import { ProfilePage } from "./ProfilePage";
import { RatingsPage } from "./RatingsPage";

export function People({ path }: { path: string }) {
  if (path === "/me") return <ProfilePage key={path} />;
  if (path === "/claim") return <Claim />;
  if (path === "/sign-in") return <SignInPage />;
  const [, section, name] = /^\/(p|ratings)(?:\/([^/]+))?$/.exec(path) ?? [];
  if (section === "p" && name) return <ProfilePage key={path} id={name} />;
  const kind = name ? kindNamed(name) : kinds[0];
  if (section === "ratings" && kind) return <RatingsPage kind={kind.name} />;
  return <MissingPage />;
}
