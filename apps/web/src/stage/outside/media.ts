import type { Bitmap } from "../../art/bitmap.ts";
import { decodeRecording } from "../../audio/recording.ts";
import { lazyModule } from "../../ui/lazy-module.ts";

/** What an author gives a game or a mod to be seen and heard by, as yet unchecked. `embed/look.d.ts` has its shape. */
export interface Media {
  readonly art?: unknown;
  readonly sounds?: unknown;
  readonly look?: unknown;
}

/** The files that some media name, by address. One that could not be had is its error. */
export type Files = ReadonlyMap<string, Bitmap | AudioBuffer | Error>;

const loadPngReader = lazyModule(() => import("../../art/png.ts"));

/** Whether a value is a file's address, and not pixels or notes. */
export function isAddress(value: unknown): value is string | URL {
  return (
    value instanceof URL ||
    (typeof value === "string" && /^data:|\.(png|mp3|ogg|opus|wav|m4a|flac)(\?\S*)?$/i.test(value))
  );
}

/** Each address in some data, and whether a sound is expected of it. */
function addressesIn(value: unknown, key: string, isHeard: boolean): [string, boolean][] {
  if (isAddress(value) || (key === "image" && typeof value === "string")) return [[`${value}`, isHeard]];
  if (typeof value !== "object" || !value) return [];
  return Object.entries(value).flatMap(([name, inner]) =>
    addressesIn(inner, name, isHeard || name === "music"),
  );
}

async function fetchFile(address: string, isHeard: boolean): Promise<Bitmap | AudioBuffer> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} could not be fetched (status ${response.status})`);
  const bytes = await response.arrayBuffer();
  if (!isHeard) return (await loadPngReader()).readPng(new Uint8Array(bytes));
  return decodeRecording(bytes).catch((cause) => {
    throw new Error(`${address} is not audio that this browser can play`, { cause });
  });
}

/** Fetches and decodes every file that the media name, so that they can then be read in one go. */
export async function fetchFiles({ art, sounds, look }: Media): Promise<Files> {
  const pictures = Object.values(Object(art)).flatMap((entry) => addressesIn(entry, "", false));
  const wanted = new Map([...pictures, ...addressesIn(sounds, "", true), ...addressesIn(look, "", false)]);
  const fetched = [...wanted].map(
    async ([address, isHeard]) =>
      [address, await fetchFile(address, isHeard).catch((error) => error)] as const,
  );
  return new Map(await Promise.all(fetched));
}

function fileAt(address: unknown, files: Files): Bitmap | AudioBuffer {
  const file = files.get(`${address}`) ?? new Error("expected a file's address");
  if (file instanceof Error) throw file;
  return file;
}

/** The PNG at an address. */
export function pictureAt(address: unknown, files: Files): Bitmap {
  const file = fileAt(address, files);
  if ("pixels" in file) return file;
  throw new Error("the file is not a PNG");
}

/** The audio file at an address. */
export function recordingAt(address: unknown, files: Files): AudioBuffer {
  const file = fileAt(address, files);
  if ("pixels" in file) throw new Error("the file is not audio");
  return file;
}
