// A snapshot repeats the 3 MB of constants that the WebAssembly module also holds. They travel once.

const DATA_SECTION = 11;

/**
 * XOR the module's data segments into the snapshot. Once turns them to zeros, and twice brings them back.
 * @param {Uint8Array} snapshot
 * @param {Uint8Array} wasm
 */
export function toggleStaticData(snapshot, wasm) {
  const memoryStart = new DataView(snapshot.buffer, snapshot.byteOffset).getUint32(4, true);
  let at = 8;

  function readNumber() {
    let number = 0;
    for (let scale = 1; ; scale *= 128) {
      number += (wasm[at] & 127) * scale;
      if (wasm[at++] < 128) return number;
    }
  }

  while (wasm[at++] !== DATA_SECTION) {
    const size = readNumber();
    at += size;
  }
  readNumber();
  for (let segments = readNumber(); segments > 0; segments--) {
    // Each is: its kind, `i32.const ADDRESS end`, and its bytes.
    at += 2;
    let address = memoryStart + readNumber();
    at += 1;
    const size = readNumber();
    for (const end = at + size; at < end; ) snapshot[address++] ^= wasm[at++];
  }
}
