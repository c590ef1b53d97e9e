import { Button, type ButtonProps } from "../../../ui/button.tsx";
import { PixelIcon } from "../../../ui/icon.tsx";

/** The icons that only the editor uses. */
const ICONS = {
  undo: "..#..... .##..... ######.. .##..##. ..#...#. .....##. .#####.. ........",
  redo: ".....#.. .....##. ..###### .##..##. .#...#.. .##..... ..#####. ........",
  plus: "...##... ...##... ...##... ######## ######## ...##... ...##... ...##...",
  minus: "........ ........ ........ ######## ######## ........ ........ ........",
  fit: "###..### #......# #......# ........ ........ #......# #......# ###..###",
  copy: "#####... #...#... #..##### #..##### ######## ...##### ...##### ........",
  bin: "..###... #######. ........ .#####.. .#.#.#.. .#.#.#.. .#####.. ........",
  eye: "........ ..####.. .#....#. #..##..# #..##..# .#....#. ..####.. ........",
  lens: ".####... #....#.. #....#.. #....#.. #....#.. .#####.. .....### ......##",
  die: "######## #..##### #..##### ###..### ###..### #####..# #####..# ########",
  menu: "######## ######## ........ ######## ######## ........ ######## ########",
} as const;

/** One of the editor's own icons. */
export function EditorIcon({ name }: { name: keyof typeof ICONS }) {
  return <PixelIcon bitmap={ICONS[name]} />;
}

interface IconButtonProps extends ButtonProps {
  label: string;
  picture: keyof typeof ICONS;
  /** Its shortcut, which its tooltip names. */
  keys?: string;
}

/** A button that shows one of the editor's icons alone. */
export function IconButton({ picture, keys, ...props }: IconButtonProps) {
  return (
    <Button
      icon={<EditorIcon name={picture} />}
      title={keys ? `${props.label} (${keys})` : props.label}
      {...props}
    />
  );
}
