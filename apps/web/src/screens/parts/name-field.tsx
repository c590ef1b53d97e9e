import { LONGEST_NAME } from "../../storage/settings.ts";
import { TextField, type TextFieldProps } from "../../ui/index.ts";

/** A box for the player's name. */
export function NameField(props: Omit<TextFieldProps, "label"> & { label?: string }) {
  return <TextField label="Your name" maxLength={LONGEST_NAME} enterkeyhint="go" {...props} />;
}
