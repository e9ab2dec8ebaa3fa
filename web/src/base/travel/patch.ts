/**
 * `old` with a patch from the `bsdiff` crate applied. Each step of one begins with three numbers of eight bytes: how many
 * of its bytes are added to those of `old`, how many then stand as they are, and how far to seek in `old`.
 */
export function patched(old: Uint8Array, patch: Uint8Array): Uint8Array<ArrayBuffer> {
  const view = new DataView(patch.buffer, patch.byteOffset, patch.length);
  // The top bit is the sign.
  const number = (at: number) => view.getUint32(at, true) * (view.getInt8(at + 7) < 0 ? -1 : 1);
  const bytes = new Uint8Array(patch.length);
  let [read, written, source] = [0, 0, 0];
  while (read < patch.length) {
    const [added, copied, seek] = [number(read), number(read + 8), number(read + 16)];
    const step = patch.subarray(read + 24, read + 24 + added + copied);
    bytes.set(
      step.map((byte, index) => (index < added ? byte + (old[source + index] ?? 0) : byte)),
      written,
    );
    read += 24 + step.length;
    written += step.length;
    source += added + seek;
  }
  return bytes.subarray(0, written);
}
