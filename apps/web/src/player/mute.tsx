import { Button } from "../ui/index.ts";

/** The button that turns the sound off and on. */
export function Mute({ isMuted, onChange }: { isMuted: boolean; onChange(isMuted: boolean): void }) {
  const icon = isMuted ? "muted" : "sound";
  return (
    <Button class="mute" label="Mute" icon={icon} aria-pressed={isMuted} onPress={() => onChange(!isMuted)} />
  );
}
