/** Byte offsets and sizes of the OpenType format. */
const DIRECTORY = { count: 4, records: 12, recordSize: 16 };
const RECORD = { checksum: 4, offset: 8 };
const HEAD = { tag: 0x68656164, adjustment: 8, dateWords: [20, 24, 28, 32] };

/**
 * Zeroes a font file's dates in place, and keeps its checksums right. opentype.js always stamps the time,
 * which would make every build a new version of the site, for every player to fetch again.
 */
export function undate(font: ArrayBuffer): void {
  const file = new DataView(font);
  const add = (at: number, amount: number) => file.setUint32(at, file.getUint32(at) + amount);
  for (let table = 0; table < file.getUint16(DIRECTORY.count); table++) {
    const record = DIRECTORY.records + table * DIRECTORY.recordSize;
    if (file.getUint32(record) !== HEAD.tag) continue;
    const head = file.getUint32(record + RECORD.offset);
    for (const at of HEAD.dateWords) {
      const word = file.getUint32(head + at);
      file.setUint32(head + at, 0);
      add(record + RECORD.checksum, -word);
      // The file's sum loses the word twice: in the table, and in the table's checksum.
      add(head + HEAD.adjustment, 2 * word);
    }
  }
}
