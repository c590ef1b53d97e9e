import { parseXml, XmlElement } from "@rgrove/parse-xml";

/** The attributes that are numbers in Tiled's JSON. */
const NUMBERS = /^(firstgid|gid|id|x|y|(tile)?(width|height)|tilecount|offset[xy]|rotation)$/;
const LAYERS = ["layer", "objectgroup", "imagelayer", "group"];
const OUTLINES = ["ellipse", "polygon", "polyline"];

function childrenOf({ children }: XmlElement, ...names: string[]): XmlElement[] {
  return children.filter(
    (child): child is XmlElement => child instanceof XmlElement && names.includes(child.name),
  );
}

function attributesOf({ attributes }: XmlElement): Record<string, string | number> {
  return Object.fromEntries(
    Object.entries(attributes).map(([name, text]) => [name, NUMBERS.test(name) ? Number(text) : text]),
  );
}

function tileset(element: XmlElement) {
  return { ...attributesOf(element), tiles: childrenOf(element, "tile").map(attributesOf) };
}

function object(element: XmlElement) {
  const outlines = childrenOf(element, ...OUTLINES).map(({ name }) => [name, true]);
  return { ...attributesOf(element), ...Object.fromEntries(outlines) };
}

/** With no encoding, each tile is an element of its own. */
function tileData(element: XmlElement, encoding: string | undefined) {
  return encoding
    ? element.text
    : childrenOf(element, "tile").map(({ attributes }) => Number(attributes.gid ?? 0));
}

function tilesIn(data: XmlElement, isInfinite: boolean) {
  const { encoding, compression } = data.attributes;
  if (!isInfinite) return { encoding, compression, data: tileData(data, encoding) };
  const chunks = childrenOf(data, "chunk").map((chunk) => ({
    ...attributesOf(chunk),
    data: tileData(chunk, encoding),
  }));
  return { encoding, compression, chunks };
}

function layersIn(parent: XmlElement, isInfinite: boolean): object[] {
  return childrenOf(parent, ...LAYERS).map((layer) => {
    const [data] = childrenOf(layer, "data");
    return {
      ...attributesOf(layer),
      ...(data && tilesIn(data, isInfinite || childrenOf(data, "chunk").length > 0)),
      objects: childrenOf(layer, "object").map(object),
      layers: layersIn(layer, isInfinite),
    };
  });
}

function map(element: XmlElement) {
  const infinite = element.attributes.infinite === "1";
  const properties = childrenOf(element, "properties").flatMap((list) => childrenOf(list, "property"));
  return {
    ...attributesOf(element),
    infinite,
    // A value of several lines is written as the element's text.
    properties: properties.map(({ attributes, text }) => ({ value: text, ...attributes })),
    tilesets: childrenOf(element, "tileset").map(tileset),
    layers: layersIn(element, infinite),
  };
}

function template(element: XmlElement) {
  return {
    tileset: childrenOf(element, "tileset").map(tileset)[0],
    object: childrenOf(element, "object").map(object)[0],
  };
}

const ROOTS = new Map<string, (element: XmlElement) => object>(Object.entries({ map, tileset, template }));

/** A map, a tileset or a template in XML, as Tiled would have written it in JSON. Throws an `XmlError`. */
export function fromXml(text: string): object {
  const { root } = parseXml(text);
  return { ...(root && ROOTS.get(root.name)?.(root)), type: root?.name };
}
