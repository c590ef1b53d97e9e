import { TextField, type TextFieldProps } from "../../ui/fields.tsx";

/** In UTF-16 units, of which one emoji can take eleven. */
const LONGEST_NAME = 64;

/** A box for the player's name. */
export function NameField(props: TextFieldProps) {
  return <TextField maxLength={LONGEST_NAME} enterkeyhint="go" {...props} />;
}
