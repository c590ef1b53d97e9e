// How a game of one's own looks and sounds. It is all plain data. Distances are in art pixels, 16 to a cell.

/** One of these names. Any text is let through, since an object kept in a variable widens its names to `string`. */
type Named<Names extends string> = Names | (string & {});

/** A letter of the palette, or a colour such as "#ff00aa" or, with its opacity, "#ff00aa80". */
type Colour = string;

/** A row of the palette's letters, or a list of colours. */
type Colours = string | readonly Colour[];

/** A `URL`, or text that ends as a file's name does. */
type Address = string | URL;

/** Rows of palette letters, with "." for clear. Frames stand side by side with spaces between, or in a list. */
type Pixels = string | readonly string[];

type Frames = (
  | { readonly pixels: Pixels /** More letters. */; readonly colours?: Readonly<Record<string, Colour>> }
  | {
      readonly image: Address /** How many equal frames stand side by side in it. */;
      readonly frames?: number;
    }
) & {
  readonly frameMs?: number;
  /** Whether it gets a line of ink. By default a sprite drawn as text does, and so does solid ground where it ends. */
  readonly outline?: boolean;
};

/** Pixel art as text or as a PNG, alone or with options. */
type Picture = Pixels | URL | Frames;

/** What changes a kind's sprite, whichever shows, while the entry's key is true of it. */
interface Change {
  /** From each colour to the one that takes its place. */
  readonly swap?: Readonly<Record<Colour, Colour>>;
  readonly flickers?: boolean;
  /** Particles that it leaves behind. */
  readonly trail?: Burst;
}

interface Placing {
  /** Forward and up. */
  readonly offset?: readonly number[];
  /** It stands on the bottom of the body, or is centred on it. */
  readonly anchor?: Named<"feet" | "centre">;
  /** It is never mirrored. Other art faces right, and is mirrored when its entity faces left. */
  readonly upright?: boolean;
  /** For a key with a plus: it is drawn behind the kind's own sprite. */
  readonly behind?: boolean;
  /** Its frames play once, and end as the entity's `timer` runs out. */
  readonly countdown?: boolean;
}

interface Joining {
  /**
   * A row or a column has four frames: alone, first, middle and last. A grid has 16, numbered by the sum of the sides
   * that have a neighbour: 1 above, 2 right, 4 below and 8 left.
   */
  readonly join?: Named<"row" | "column" | "grid">;
  /** The tiles that count as its neighbours. */
  readonly joins?: readonly string[];
  /** It bobs up and down. With this or `frameMs`, a tile plays its frames. */
  readonly hovers?: boolean;
}

/** Ground that the arcade lights, rounds and outlines. */
interface Masonry extends Pick<Joining, "joins"> {
  /** Or a pattern 16 pixels square, of the digits 1 to 5, with any variations beside it. */
  readonly material: Named<"earth" | "brick" | "cobble" | "plank" | "crystal" | "ashlar" | "plate" | "hedge">;
  /** Five, darkest first. */
  readonly colours?: Colours;
  /** What lies on top. It too may be a pattern, 16 pixels wide. */
  readonly trim?: Named<"turf" | "snow" | "slab">;
  readonly trimColours?: Colours;
}

/** An entry of `art`: for a kind or a power, or for a tile. */
export type Art = Picture | (Frames & Change & Placing) | Change | (Frames & Joining) | Masonry;

/** Notes such as "C5 E5 - . G5", where "-" holds and "." rests, alone or with options. */
type Notes =
  | string
  | {
      readonly notes: string;
      readonly voice?: Named<"chip" | "hollow" | "buzz" | "soft" | "chime" | "thud" | "hiss">;
      readonly seconds?: number;
      /** Semitones that each note moves as it sounds. */
      readonly slide?: number;
      /** As a share of the voice's own. */
      readonly volume?: number;
    };

/** An entry of `sounds`: an audio file, notes, or lines of notes that sound together. */
export type Sound =
  | URL
  | Notes
  | readonly Notes[]
  | {
      readonly lines: readonly Notes[];
      /** Semitones to shift it by, in turn, while it keeps recurring. */
      readonly streak?: readonly number[];
      /** It takes the music's place while it lasts. */
      readonly jingle?: boolean;
    };

/** A run of bars. Every line but the melody is one bar long, and repeats under each. */
export interface Section {
  /** Each is its chords and its melody, as `["C G7", "E5 - G5 . D5 - B4 ."]`. */
  readonly bars: readonly (readonly string[])[];
  /** The instrument that plays the melody. */
  readonly lead?: Named<"trumpet" | "reed" | "flute" | "musicBox" | "zap">;
  /** An instrument (guitar, piano, harp, strings) and its line of chord degrees: 1, 3, 5, 7, 8, 10, 12, or x for all. */
  readonly harmony?: readonly string[];
  /** The same for roundBass, pluckedBass or rubberBass. */
  readonly bass?: readonly string[];
  /** Letters for kick, snare, tom, rim, hi-hat, open hi-hat and brush: k, s, t, r, h, o and b. */
  readonly drums?: string;
  /** The drums of the last bar. */
  readonly fill?: string;
}

/** Music for the arcade's band. */
export interface Tune {
  readonly beatsPerMinute?: number;
  readonly beatsPerBar?: number;
  /** Where in the beat its second half begins: 0.5 is straight, 0.67 a shuffle. */
  readonly swing?: number;
  /** The sections in playing order. The last leads back to the first. */
  readonly form: readonly Section[];
}

interface Sliding {
  /** Its speed as a share of the camera's: 0 is infinitely far. */
  readonly scroll?: number;
  /** Pixels a second that it moves left by itself. */
  readonly drift?: number;
  /** How many there are: in each 640 pixels, or of weather in the view. */
  readonly count?: number;
}

interface Sky {
  /** From the top down. */
  readonly sky: Colours;
  readonly stars?: number;
  /** A sun or moon. Its numbers are shares of the view, from the top left. */
  readonly orb?: {
    readonly colour: Colour;
    readonly x?: number;
    readonly y?: number;
    readonly radius?: number;
  };
}

interface Hills extends Sliding {
  /** From the ridge down. */
  readonly hills: Colours;
  /** The ridge's mean height, and how far it strays, as shares of the view. */
  readonly height?: number;
  readonly swell?: number;
  readonly peaks?: boolean;
  /** The colour of a hill's top or a peak's lit side, and that of the highest parts. */
  readonly light?: Colour;
  readonly snow?: Colour;
  /** What stands along the ridge. Each frame is one shape. */
  readonly standing?: Picture;
}

/** Leaves, snow or sparks in the air. */
interface Weather extends Sliding {
  readonly weather: Picture;
  /** Pixels a second. */
  readonly fall?: number;
}

/** A picture repeats edge to edge, or with a `count` its frames are scattered. As the first layer it fills the view. */
type Scattered = Frames &
  Sliding & {
    /** How far up the view it is, and how much higher a scattered one may be, as shares. */
    readonly height?: number;
    readonly spread?: number;
  };

/** One plane of a backdrop. */
export type Layer = Sky | Hills | Weather | Picture | Scattered;

/** Particles thrown from one place. Give two colours, a shade and a light, for one of the three sorts, or give `art`. */
export interface Burst {
  readonly sparks?: Colours;
  readonly smoke?: Colours;
  readonly crumbs?: Colours;
  /** Its frames play once in each particle's life. */
  readonly art?: Picture;
  readonly count?: number;
  /** Pixels a second outward, and pixels a second squared downward. */
  readonly speed?: number;
  readonly gravity?: number;
  readonly lifeMs?: number;
  readonly delayMs?: number;
  /** Right and up from the thing's middle, or from its feet. */
  readonly offset?: readonly number[];
  readonly atFeet?: boolean;
  /** How far from there they may start. */
  readonly scatter?: number;
}

/** What an event looks like. Under reduced motion, bursts and signs fade in place and the rest is left out. */
export interface Reaction {
  readonly bursts?: readonly Burst[];
  readonly shake?: number;
  /** How much the nearest player is flattened, as a share. Below 0 it is stretched. */
  readonly squash?: number;
  /** Play stands still for this long. */
  readonly pauseMs?: number;
  /** Its points do not float up. */
  readonly hidesPoints?: boolean;
  /** Floats up, unless the event has points to show. */
  readonly sign?: Picture;
  /** The thing that it happened to falls away, upside down. */
  readonly tumbles?: boolean;
}

interface Setting {
  /** One of the arcade's places, a PNG, or layers from the back to the front. */
  readonly backdrop?:
    | Named<
        | "orchard"
        | "village"
        | "forest"
        | "cavern"
        | "dunes"
        | "marsh"
        | "peaks"
        | "grotto"
        | "rooftops"
        | "furnace"
        | "clouds"
        | "keep"
        | "meadow"
      >
    | Layer
    | readonly Layer[];
  /** What grows on the ground and hangs under it, in a `share` of the empty cells. Each frame is one shape. */
  readonly decor?: {
    readonly standing?: Picture;
    readonly hanging?: Picture;
    readonly share?: number;
    /** The tiles that bear it; by default the solid ones. */
    readonly on?: readonly string[];
  };
  /** A tune or an audio file. It loops. */
  readonly music?: Tune | Address;
}

/** The setting of some levels. What it leaves out is as the rest of the look has it. */
export interface Theme extends Setting {
  /** How many levels in a row have it. */
  readonly levels?: number;
  /** By tile name, as in `art`. */
  readonly tiles?: Readonly<Record<string, Art>>;
}

/** A camera that scrolls, in cells. */
interface Camera {
  /** The least that any window shows: 20 and 14. */
  readonly columns?: number;
  readonly rows?: number;
  /** The most that one shows: 32 and 24. For two players it stands back by up to half as much again. */
  readonly mostColumns?: number;
  readonly mostRows?: number;
  /** The least that a running player sees in front: 10. */
  readonly ahead?: number;
  /** How far a player can go back before it turns: 1.5, or less where that keeps `ahead` in sight. */
  readonly slack?: number;
}

/** All that a game has to be seen and heard by besides its `art` and `sounds`. */
export interface Look extends Setting {
  /** They are taken in turn, and then round again. */
  readonly themes?: readonly Theme[];
  readonly camera?: Camera;
  /** By event type, or `type:kind`. */
  readonly reactions?: Readonly<Record<string, Reaction>>;
  /** By default, from the side if the game has a jump. */
  readonly seenFrom?: Named<"side" | "above">;
  /** Art keeps the size that it is drawn at, however small its body is. */
  readonly trueSize?: boolean;
  /** The colour of the game's menus, such as "#ff00aa". */
  readonly accent?: string;
  /** The kinds and tiles that parade on its title screen. */
  readonly cast?: readonly string[];
}
