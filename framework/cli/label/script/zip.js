// Checksums and ZIP files.

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, crc) => {
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

function crc32(bytes) {
  let crc = ~0;
  for (let i = 0; i < bytes.length; i++) crc = (crc >>> 8) ^ CRC_TABLE[(crc ^ bytes[i]) & 0xff];
  return ~crc >>> 0;
}

// Uncompressed, with UTF-8 names. All of a ZIP file's fields are made of little-endian 16-bit words.
function zip(files) {
  const words = (...values) => new Uint16Array(values.flat());
  const long = (value) => [value & 0xffff, value >>> 16];
  const entries = [];
  const directory = [];
  let offset = 0;
  for (const [name, data] of files) {
    const common = [20, 0x800, 0, 0, 0x21, ...long(crc32(data)), ...long(data.length), ...long(data.length), name.length, 0];
    entries.push(words(0x4b50, 0x0403, common), name, data);
    directory.push(words(0x4b50, 0x0201, 0x0314, common, 0, 0, 0, 0, 0o100644, long(offset)), name);
    offset += 30 + name.length + data.length;
  }
  const end = words(0x4b50, 0x0605, 0, 0, files.length, files.length, long(new Blob(directory).size), long(offset), 0);
  return new Blob([...entries, ...directory, end], { type: "application/zip" });
}
